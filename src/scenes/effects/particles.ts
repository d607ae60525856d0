import type Phaser from 'phaser';
import { range } from '../../engine/board/cells.ts';
import { type Art, between, TAU } from '../art/canvas-drawing.ts';
import { ringArt } from '../art/effects.ts';
import { type BaseScene, DEPTH } from '../base-scene.ts';
import type { Spot } from '../views/geometry.ts';

type Motion = Phaser.Types.GameObjects.Particles.ParticleEmitterConfig;

/** Converts a range of speeds or distances from cells to pixels. */
export function inCells({ cell }: Spot, min: number, max: number): { min: number; max: number } {
  return { min: min * cell, max: max * cell };
}

/** Emits one burst of particles. */
export function burst(scene: BaseScene, spot: Spot, picture: Art, count: number, motion: Motion): void {
  const emitter = scene.add.particles(spot.x, spot.y, scene.textureOf(picture, spot.cell), {
    ...motion,
    emitting: false,
    timeScale: scene.speed.rate,
  });
  emitter.setDepth(DEPTH.shell).once('complete', () => emitter.destroy());
  emitter.explode(Math.ceil(count * scene.quality.particles));
}

interface Cloud {
  readonly count: number;
  /** In cells: how far the puffs spread, how large they grow, and how far they climb. */
  readonly reach: number;
  readonly size: number;
  readonly rise: number;
  readonly duration: number;
  readonly delay?: number;
  readonly depth: number;
}

/** Solid puffs that burst outward, linger and shrink away. Unlike particles, they slow down as they spread. */
export function puffCloud(scene: BaseScene, spot: Spot, picture: Art, cloud: Cloud): void {
  const { count, reach, size, rise, duration, delay = 0, depth } = cloud;
  const turn = between(0, TAU);
  const puffs = range(Math.ceil(count * scene.quality.particles)).map((index, _, all) => ({
    image: scene.addImage(picture, spot, depth).setScale(0).setAngle(between(-30, 30)),
    angle: turn + (index * TAU) / all.length,
    reach: reach * spot.cell * (index % 3 ? between(0.6, 1) : between(0.1, 0.5)),
    size: size * between(0.75, 1.15),
    speed: between(1, 1.45),
  }));
  const pose = (share: number): void => {
    for (const puff of puffs) {
      const age = Math.min(1, share * puff.speed);
      const out = 1 - (1 - age) ** 4;
      puff.image
        .setPosition(
          spot.x + Math.cos(puff.angle) * puff.reach * out,
          spot.y + Math.sin(puff.angle) * puff.reach * out - rise * spot.cell * age,
        )
        .setScale(puff.size * Math.min(1, age * 7) * (1 - age ** 2.5));
    }
  };
  scene.tweens.addCounter({
    duration,
    delay,
    onUpdate: (tween) => pose(tween.getValue() ?? 1),
    onComplete: () => {
      for (const { image } of puffs) image.destroy();
    },
  });
}

/** Rotates each particle to face its direction of travel. */
export const FACE_FORWARD: Motion = {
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

export function ripple(scene: BaseScene, spot: Spot, { colour, reach, duration, delay = 0 }: Ripple): void {
  const ring = scene.addImage(ringArt(colour), spot, DEPTH.fire).setScale(0);
  scene.playOnce(ring, {
    scale: { value: reach, ease: 'Cubic.Out' },
    alpha: { value: 0, ease: 'Sine.In' },
    duration,
    delay,
  });
}

/** Runs `action` after a delay. It uses a tween, so that the delay follows the scene's speed. */
export function after(scene: BaseScene, ms: number, action: () => void): void {
  scene.tweens.addCounter({ duration: Math.max(1, ms), onComplete: action });
}
