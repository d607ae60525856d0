import { required } from '../../engine/result.ts';
import { between, PALETTE } from '../art/canvas-drawing.ts';
import { glowArt } from '../art/explosions.ts';
import { CROWN, DROPLET, PLUMES, SWELL, WASH } from '../art/water.ts';
import { type BaseScene, DEPTH } from '../base-scene.ts';
import type { Spot } from '../views/geometry.ts';
import { burst, inCells } from './particles.ts';

/** A wave that spreads `reach` cells over the sea. */
export function swell(scene: BaseScene, spot: Spot, reach: number, delay = 0): void {
  const wave = scene.addImage(SWELL, spot, DEPTH.zone).setScale(0);
  scene.playOnce(wave, {
    scale: { value: reach, ease: 'Cubic.Out' },
    alpha: { value: 0, ease: 'Sine.InOut' },
    duration: 700,
    delay,
  });
}

/** Players see about fifty splashes a game, so the shape, height and tilt vary. `size` is 1 for a single shell. */
export function splash(scene: BaseScene, spot: Spot, size: number): void {
  const power = between(0.85, 1.15) * size;
  const wash = scene.addImage(WASH, spot, DEPTH.swell).setAngle(between(0, 360)).setScale(0.4);
  scene.playOnce(wash, {
    scale: { value: 1.3 * power, ease: 'Expo.Out' },
    angle: wash.angle + 25,
    alpha: { value: 0, ease: 'Quad.In' },
    duration: 1800,
  });
  swell(scene, spot, 2 * power);
  if (size === 1) swell(scene, spot, 1.3 * power, 380);

  const crown = scene.addImage(CROWN, spot, DEPTH.fire).setAngle(between(0, 360)).setScale(0.35);
  scene.playOnce(crown, {
    scale: { value: 1.2 * power, ease: 'Expo.Out' },
    alpha: { value: 0, ease: 'Quad.In' },
    duration: 420,
  });

  const shape = required(PLUMES[Math.floor(between(0, PLUMES.length))], 'plume');
  const plume = scene.addImage(shape, spot, DEPTH.effect).setOrigin(0.5, 0.92);
  plume
    .setFlipX(Math.random() < 0.5)
    .setAngle(between(-8, 8))
    .setScale(0.4, 0.2);
  scene.tweens.add({ targets: plume, scaleY: power, duration: 310, ease: 'Cubic.Out', yoyo: true });
  scene.playOnce(plume, {
    scaleX: { value: 1.25 * size, ease: 'Quad.Out' },
    alpha: { value: 0, ease: 'Quart.In' },
    duration: 620,
  });
  const mist = scene.addImage(glowArt(PALETTE.foam), spot, DEPTH.effect).setAlpha(0);
  scene.playOnce(mist, {
    y: spot.y - spot.cell * 0.5,
    scale: { from: 1.1 * power, to: 2.2 * power },
    alpha: { from: 0.6, to: 0 },
    delay: 330,
    duration: 650,
  });
  burst(scene, spot, DROPLET, 26 * size, {
    angle: { min: -128, max: -52 },
    speed: inCells(spot, 3.2, 9 * power),
    gravityY: spot.cell * 17,
    lifespan: { min: 550, max: 900 },
    scale: { min: 0.45, max: 1.3 },
    alpha: { start: 1, end: 0, ease: 'Quart.In' },
  });
}
