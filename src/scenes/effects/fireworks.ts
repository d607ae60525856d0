import { range } from '../../engine/sea/cells.ts';
import { between, PALETTE } from '../art/art.ts';
import { streakArt } from '../art/effects.ts';
import type { StageScene } from '../stage-scene.ts';
import type { Spot } from '../views/geometry.ts';
import { after, burst, HEADLONG, inCells } from './particles.ts';

export function sparkle(scene: StageScene, spot: Spot, colour: string, count: number): void {
  burst(scene, spot, streakArt(colour), count, {
    ...HEADLONG,
    speed: inCells(spot, 0.7, 1.7),
    gravityY: spot.cell * 0.9,
    lifespan: { min: 600, max: 1200 },
    scale: { start: 0.15, end: 0.8, ease: 'Cubic.Out' },
    alpha: { start: 1, end: 0, ease: 'Quad.In' },
  });
}

export function fireworks(scene: StageScene): void {
  const { width, height } = scene.scale;
  const cell = Math.round(Math.min(width, height) / 5);
  const colours = [PALETTE.aqua, PALETTE.amber, PALETTE.foam];
  for (const rocket of range(9)) {
    const spot = {
      x: width * (rocket % 2 ? between(0.68, 0.92) : between(0.08, 0.32)),
      y: height * between(0.08, 0.4),
      cell,
    };
    after(scene, rocket * 380, () =>
      sparkle(scene, spot, colours[rocket % colours.length] ?? PALETTE.aqua, 56),
    );
  }
}
