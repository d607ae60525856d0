// pngjs ships no types, and only cropping is needed.
declare module 'pngjs' {
  export class PNG {
    constructor(size: { width: number; height: number });
    static readonly sync: { read(file: Buffer): PNG; write(image: PNG): Buffer };
    static bitblt(from: PNG, to: PNG, x: number, y: number, width: number, height: number): void;
  }
}
