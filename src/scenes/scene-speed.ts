import type Phaser from 'phaser';

/** The speed of a scene's time. It applies to tweens, particles and `everyFrame` callbacks. */
export class SceneSpeed {
  private baseRate = 1;
  private frozenMs = 0;

  constructor(private readonly scene: Phaser.Scene) {
    this.apply();
  }

  get rate(): number {
    return this.frozenMs > 0 ? 0 : this.baseRate;
  }

  /** Freezes the scene for a few frames, which makes a hit feel heavier. */
  freeze(ms: number): void {
    this.frozenMs = ms;
    this.apply();
  }

  setRate(rate: number): void {
    this.baseRate = rate;
    this.apply();
  }

  /** Call on every frame with its real duration. */
  update(ms: number): void {
    if (this.frozenMs <= 0) return;
    this.frozenMs -= ms;
    this.apply();
  }

  private apply(): void {
    const { tweens, children } = this.scene;
    for (const timed of [tweens, ...children.list]) if ('timeScale' in timed) timed.timeScale = this.rate;
  }
}
