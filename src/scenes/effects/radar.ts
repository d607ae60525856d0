import { range } from '../../engine/board/cells.ts';
import { PALETTE, TAU } from '../art/canvas-drawing.ts';
import { BEAM, BLIP, SCOPE } from '../art/weapons.ts';
import { type BaseScene, DEPTH } from '../base-scene.ts';
import type { Spot } from '../views/geometry.ts';
import { ripple } from './particles.ts';

const BLIP_MS = 90;

/** Shows a radar scope over the nine cells and turns its beam. Returns a function that fades it out. */
export function sweep(scene: BaseScene, spot: Spot, duration: number): () => void {
  const scope = scene.addImage(SCOPE, spot, DEPTH.effect).setScale(0.3);
  const beam = scene.addImage(BEAM, spot, DEPTH.effect).setScale(0.3);
  scene.tweens.add({ targets: [scope, beam], scale: 1, duration: Math.min(200, duration), ease: 'Back.Out' });
  scene.tweens.add({ targets: beam, rotation: { from: -TAU / 4, to: TAU * 1.25 }, duration: duration + 150 });
  return () => {
    for (const part of [scope, beam]) scene.playOnce(part, { alpha: 0, delay: 200, duration: 380 });
  };
}

/** Shows a blip for each cell counted. The blips form a row, so that they are not mistaken for ship positions. */
export function blips(scene: BaseScene, spot: Spot, count: number): void {
  for (const order of range(count)) {
    const at = { ...spot, x: spot.x + (order - (count - 1) / 2) * spot.cell * 0.42 };
    const blip = scene.addImage(BLIP, at, DEPTH.shell).setScale(0);
    scene.tweens.add({ targets: blip, scale: 1, delay: order * BLIP_MS, duration: 160, ease: 'Back.Out' });
    scene.playOnce(blip, { alpha: 0, delay: 450 + count * BLIP_MS, duration: 250 });
    ripple(scene, at, { colour: PALETTE.sonar, reach: 0.6, duration: 420, delay: order * BLIP_MS });
  }
}
