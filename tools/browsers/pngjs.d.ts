// pngjs ships no types, and only its reader is used.
declare module 'pngjs' {
  export const PNG: {
    readonly sync: { read(file: Buffer): { width: number; height: number; data: Buffer } };
  };
}
