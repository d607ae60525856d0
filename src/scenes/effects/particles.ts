import type Phaser from 'phaser';
import type { Art } from '../art/art.ts';
import { ringArt } from '../art/effects.ts';
import { DEPTH, type StageScene } from '../stage-scene.ts';
import type { Spot } from '../views/geometry.ts';

export type Motion = Phaser.Types.GameObjects.Particles.ParticleEmitterConfig;

/** A range of speeds or distances given in cells. */
export function inCells({ cell }: Spot, min: number, max: number): { min: number; max: number } {
  return { min: min * cell, max: max * cell };
}

/** Throws out particles once. Slow motion slows them with the tweens. */
export function burst(scene: StageScene, spot: Spot, picture: Art, count: number, motion: Motion): void {
  const emitter = scene.add.particles(spot.x, spot.y, scene.bake(picture, spot.cell), {
    ...motion,
    emitting: false,
    timeScale: scene.tweens.timeScale,
  });
  emitter.setDepth(DEPTH.effect).once('complete', () => emitter.destroy());
  emitter.explode(Math.ceil(count * scene.quality.particles));
}

/** Turns each particle to face the way that it is flying. */
export const HEADLONG: Motion = {
  rotate: {
    onEmit: () => 0,
    onUpdate: ({ velocityX, velocityY }) => (Math.atan2(velocityY, velocityX) * 180) / Math.PI,
  },
};

interface Ripple {
  readonly colour: string;
  /** The final radius, in cells. */
  readonly reach: number;
  readonly duration: number;
  readonly delay?: number;
}

export function ripple(scene: StageScene, spot: Spot, { colour, reach, duration, delay = 0 }: Ripple): void {
  const ring = scene.picture(ringArt(colour), spot.cell, spot, DEPTH.fire).setScale(0);
  scene.playOnce(ring, {
    scale: { value: reach, ease: 'Cubic.Out' },
    alpha: { value: 0, ease: 'Sine.In' },
    duration,
    delay,
  });
}

/** Runs `action` after a delay on the tweens' clock, which slow motion stretches. */
export function after(scene: StageScene, ms: number, action: () => void): void {
  scene.tweens.addCounter({ duration: Math.max(1, ms), onComplete: action });
}
