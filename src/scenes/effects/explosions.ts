import { BREAK_MS } from '../../game/playback/pace.ts';
import { between, PALETTE } from '../art/canvas-drawing.ts';
import { streakArt } from '../art/effects.ts';
import { BILLOWS, DEBRIS, FLAME, FLASH, glowArt, SMOKE } from '../art/explosions.ts';
import { BUBBLE } from '../art/water.ts';
import { type BaseScene, DEPTH } from '../base-scene.ts';
import type { Spot } from '../views/geometry.ts';
import { after, burst, FACE_FORWARD, inCells, puffCloud, ripple } from './particles.ts';
import { swell } from './splash.ts';

function flash(scene: BaseScene, spot: Spot, size: number): void {
  const star = scene.addImage(FLASH, spot, DEPTH.shell).setAngle(between(0, 360)).setScale(size);
  scene.playOnce(star, { scale: size * 0.2, alpha: { value: 0, ease: 'Quart.In' }, duration: 130 });
}

/** The flash and smoke of a gun. A hidden gun shows only a glow. */
export function muzzle(scene: BaseScene, spot: Spot, isHidden: boolean): void {
  const colour = isHidden ? PALETTE.amber : PALETTE.mist;
  const haze = scene.addImage(glowArt(colour), spot, DEPTH.effect).setScale(isHidden ? 1.8 : 0.5);
  scene.playOnce(haze, { scale: 1.2, alpha: 0, duration: isHidden ? 260 : 600, ease: 'Quad.Out' });
  if (!isHidden) flash(scene, spot, 0.42);
}

function fireball(scene: BaseScene, spot: Spot, power: number, depth: number, delay = 0): void {
  const layers = [
    [BILLOWS.smoke, { count: 7, reach: 1, size: 0.95, rise: 0.8, duration: 1150, depth }],
    [BILLOWS.fire, { count: 7, reach: 0.8, size: 1.05, rise: 0.35, duration: 680, depth: depth + 0.1 }],
    [BILLOWS.core, { count: 4, reach: 0.42, size: 0.95, rise: 0.2, duration: 430, depth: depth + 0.2 }],
  ] as const;
  for (const [picture, { count, reach, size, rise, ...rest }] of layers) {
    const scaled = { reach: reach * power, size: size * power, rise: rise * power };
    const duration = rest.duration * Math.min(1, power + 0.2);
    puffCloud(scene, spot, picture, {
      ...rest,
      ...scaled,
      count: count * Math.min(1, power),
      duration,
      delay,
    });
  }
}

function shrapnel(scene: BaseScene, spot: Spot, power: number): void {
  burst(scene, spot, streakArt(PALETTE.amber), 20 * power, {
    ...FACE_FORWARD,
    speed: inCells(spot, 3, 8 * power),
    gravityY: spot.cell * 6,
    lifespan: { min: 280, max: 600 },
    scale: { start: 1.8, end: 0.4 },
    alpha: { start: 1, end: 0, ease: 'Quart.In' },
  });
  burst(scene, spot, DEBRIS, 6 * power, {
    angle: { min: -170, max: -10 },
    speed: inCells(spot, 3.5, 7 * power),
    gravityY: spot.cell * 11,
    lifespan: { min: 600, max: 900 },
    rotate: { start: 0, end: 620 },
    scale: { min: 0.6, max: 1.3 },
    alpha: { start: 1, end: 0, ease: 'Expo.In' },
  });
}

/** An explosion that sinks a ship is drawn behind the ship, so that it does not hide the hull. */
export function explosion(scene: BaseScene, spot: Spot, power: number, isSinking: boolean): void {
  const light = scene.addImage(glowArt(PALETTE.flame), spot, DEPTH.zone).setScale(4.6 * power);
  scene.playOnce(light, { alpha: 0, scale: 3 * power, duration: 650 * power, ease: 'Quad.In' });
  if (power >= 1) ripple(scene, spot, { colour: PALETTE.amber, reach: 2.2 * power, duration: 380 });
  fireball(scene, spot, isSinking ? power * 1.3 : power, isSinking ? DEPTH.blast : DEPTH.effect);
  shrapnel(scene, spot, power);
  flash(scene, spot, 1.35 * power);
}

/** The fire and smoke that stay on a hit. */
export function burn(scene: BaseScene, spot: Spot): { destroy(): void } {
  const smoke = scene.add.particles(spot.x, spot.y - spot.cell * 0.2, scene.textureOf(SMOKE, spot.cell), {
    frequency: 260,
    lifespan: 1900,
    speedX: inCells(spot, 0.1, 0.3),
    speedY: inCells(spot, -0.5, -0.35),
    rotate: { min: 0, max: 360 },
    scale: { start: 0.35, end: 1.1 },
    alpha: { start: 0.8, end: 0 },
  });
  const flames = scene.add.particles(spot.x, spot.y - spot.cell * 0.06, scene.textureOf(FLAME, spot.cell), {
    frequency: 110,
    lifespan: { min: 380, max: 620 },
    x: inCells(spot, -0.13, 0.13),
    speedX: inCells(spot, -0.05, 0.15),
    speedY: inCells(spot, -0.9, -0.5),
    scale: { start: 0.85, end: 0.1 },
  });
  const emitters = [smoke, flames].map((emitter) => emitter.setDepth(DEPTH.fire));
  return {
    destroy(): void {
      for (const emitter of emitters) emitter.once('complete', () => emitter.destroy()).stop();
    },
  };
}

/** The effects of a sinking: blasts along the hull, the blast that breaks it, a wave, and bubbles. */
export function playSinking(
  scene: BaseScene,
  hull: readonly Spot[],
  middle: Spot,
  onBreak: () => void,
): void {
  for (const [order, spot] of hull.entries()) {
    const side = (order % 2 ? 0.25 : -0.25) * spot.cell;
    fireball(scene, { ...spot, x: spot.x + side, y: spot.y - side }, 0.75, DEPTH.blast, 200 + order * 60);
  }
  after(scene, BREAK_MS, () => {
    flash(scene, middle, 0.8);
    fireball(scene, middle, 0.3, DEPTH.effect);
    shrapnel(scene, middle, 1);
    swell(scene, middle, hull.length / 2 + 2);
    onBreak();
  });
  const [first = middle, last = middle] = [hull[0], hull.at(-1)];
  const spread = (axis: 'x' | 'y') => {
    const half = Math.abs(last[axis] - first[axis]) / 2 + middle.cell * 0.5;
    return { min: -half, max: half };
  };
  after(scene, BREAK_MS + 350, () =>
    burst(scene, middle, BUBBLE, 10 * hull.length + 6, {
      x: spread('x'),
      y: spread('y'),
      speed: inCells(middle, 0.05, 0.3),
      lifespan: { min: 500, max: 1300 },
      scale: { start: 0.15, end: 1.1 },
      alpha: { start: 1, end: 0, ease: 'Quart.In' },
    }),
  );
}
