import { required } from '../../engine/result.ts';
import { between, PALETTE } from '../art/art.ts';
import { CHURN, DROPLET, PLUMES } from '../art/effects.ts';
import { DEPTH, type StageScene } from '../stage-scene.ts';
import type { Spot } from '../views/geometry.ts';
import { burst, inCells, ripple } from './particles.ts';

/** Seen fifty times a game, so no two have the same plume, height or lean. */
export function splash(scene: StageScene, spot: Spot): void {
  const power = between(0.85, 1.2);
  const churn = scene.picture(CHURN, spot.cell, spot, DEPTH.fire).setAngle(between(0, 360)).setScale(0.3);
  scene.playOnce(churn, {
    scale: { value: 1.15 * power, ease: 'Expo.Out' },
    alpha: { value: 0, ease: 'Quad.In' },
    duration: 720,
  });
  for (const [order, reach] of [1.25, 0.9, 0.6].entries()) {
    ripple(scene, spot, { colour: PALETTE.foam, reach: reach * power, duration: 850, delay: order * 150 });
  }

  const shape = required(PLUMES[Math.floor(between(0, PLUMES.length))], 'plume');
  const plume = scene.picture(shape, spot.cell, spot, DEPTH.effect).setOrigin(0.5, 0.9);
  plume
    .setFlipX(Math.random() < 0.5)
    .setAngle(between(-7, 7))
    .setScale(0.45, 0.1);
  scene.tweens.add({ targets: plume, scaleY: power, duration: 290, ease: 'Cubic.Out', yoyo: true });
  scene.playOnce(plume, {
    scaleX: { value: 1.15, ease: 'Quad.Out' },
    alpha: { value: 0, ease: 'Quart.In' },
    duration: 580,
  });

  burst(scene, spot, DROPLET, 22, {
    angle: { min: -122, max: -58 },
    speed: inCells(spot, 2.6, 6.4 * power),
    gravityY: spot.cell * 15,
    lifespan: { min: 450, max: 780 },
    scale: { min: 0.35, max: 1 },
    alpha: { start: 1, end: 0, ease: 'Quart.In' },
  });
}
