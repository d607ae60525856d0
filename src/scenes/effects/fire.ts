import { between, PALETTE } from '../art/art.ts';
import { BUBBLE, FIREBALL, FLAME, FLASH, SMOKE, streakArt } from '../art/effects.ts';
import { DEPTH, type StageScene } from '../stage-scene.ts';
import type { Spot } from '../views/geometry.ts';
import { after, burst, HEADLONG, inCells, ripple } from './particles.ts';

export function flash(scene: StageScene, spot: Spot, size: number): void {
  const light = scene
    .picture(FLASH, spot.cell, spot, DEPTH.shell)
    .setAngle(between(0, 72))
    .setScale(size * 0.5);
  scene.playOnce(light, { scale: size, alpha: 0, duration: 240, ease: 'Quad.Out' });
}

export function explosion(scene: StageScene, spot: Spot, power = 1): void {
  burst(scene, spot, SMOKE, 6, {
    speed: inCells(spot, 0.3, 0.9 * power),
    gravityY: -spot.cell * 0.8,
    lifespan: { min: 700, max: 1100 },
    rotate: { min: 0, max: 360 },
    scale: { start: 0.5, end: 1.5 * power },
    alpha: { start: 0.85, end: 0 },
  });
  burst(scene, spot, FIREBALL, 8, {
    speed: inCells(spot, 0.3, 1.5 * power),
    gravityY: -spot.cell * 2,
    lifespan: { min: 280, max: 520 },
    rotate: { min: 0, max: 360 },
    scale: { start: 1.15 * power, end: 0.15, ease: 'Quad.In' },
    alpha: { start: 1, end: 0.2, ease: 'Quad.In' },
  });
  burst(scene, spot, streakArt(PALETTE.amber), Math.round(22 * power), {
    ...HEADLONG,
    speed: inCells(spot, 1.6, 5 * power),
    gravityY: spot.cell * 5,
    lifespan: { min: 300, max: 700 },
    scale: { start: 1.2, end: 0.3 },
    alpha: { start: 1, end: 0, ease: 'Quart.In' },
  });
  ripple(scene, spot, { colour: PALETTE.amber, reach: 1.4 * power, duration: 420 });
  flash(scene, spot, 2.2 * power);
}

/** The fire and smoke that stay on a hit. */
export function burn(scene: StageScene, spot: Spot): { destroy(): void } {
  const smoke = scene.add.particles(spot.x, spot.y - spot.cell * 0.2, scene.bake(SMOKE, spot.cell), {
    frequency: 260,
    lifespan: 1900,
    speedX: inCells(spot, 0.1, 0.3),
    speedY: inCells(spot, -0.5, -0.35),
    rotate: { min: 0, max: 360 },
    scale: { start: 0.35, end: 1.1 },
    alpha: { start: 0.7, end: 0 },
  });
  const flames = scene.add.particles(spot.x, spot.y - spot.cell * 0.06, scene.bake(FLAME, spot.cell), {
    frequency: 70,
    lifespan: { min: 380, max: 620 },
    x: inCells(spot, -0.1, 0.1),
    speedX: inCells(spot, -0.05, 0.15),
    speedY: inCells(spot, -0.8, -0.45),
    scale: { start: 0.85, end: 0.1 },
    alpha: { start: 0.9, end: 0.3 },
  });
  const emitters = [smoke, flames].map((emitter) => emitter.setDepth(DEPTH.fire));
  return {
    destroy(): void {
      for (const emitter of emitters) emitter.once('complete', () => emitter.destroy()).stop();
    },
  };
}

/** What goes with a sinking: blasts along the hull, a ripple that lays the marks, and bubbles. */
export function founder(scene: StageScene, hull: readonly Spot[], struck: Spot): void {
  const reach = Math.max(...hull.map(({ x, y }) => Math.hypot(x - struck.x, y - struck.y))) / struck.cell + 2;
  ripple(scene, struck, { colour: PALETTE.aqua, reach, duration: 1100, delay: 340 });
  hull.forEach((spot, order) => {
    after(scene, 200 + order * 80, () => explosion(scene, spot, 0.55));
    after(scene, 560, () =>
      burst(scene, spot, BUBBLE, 12, {
        x: inCells(spot, -0.45, 0.45),
        y: inCells(spot, -0.35, 0.35),
        speed: inCells(spot, 0.05, 0.3),
        lifespan: { min: 500, max: 1300 },
        scale: { start: 0.15, end: 0.95 },
        alpha: { start: 1, end: 0, ease: 'Quart.In' },
      }),
    );
  });
}
