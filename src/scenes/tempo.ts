import type Phaser from 'phaser';

/** How fast a scene's time runs: its tweens, its particles and whatever it moves on each frame. */
export class Tempo {
  private usual = 1;
  private frozenMs = 0;

  constructor(private readonly scene: Phaser.Scene) {
    this.apply();
  }

  get rate(): number {
    return this.frozenMs > 0 ? 0 : this.usual;
  }

  /** Holds the picture for a few frames, which gives a blow its weight. */
  freeze(ms: number): void {
    this.frozenMs = ms;
    this.apply();
  }

  slow(rate: number): void {
    this.usual = rate;
    this.apply();
  }

  /** Takes the real length of each frame. */
  pass(ms: number): void {
    if (this.frozenMs <= 0) return;
    this.frozenMs -= ms;
    this.apply();
  }

  private apply(): void {
    const { tweens, children } = this.scene;
    for (const timed of [tweens, ...children.list]) if ('timeScale' in timed) timed.timeScale = this.rate;
  }
}
