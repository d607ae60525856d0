import type { Axis } from '../../engine/board/weapons.ts';
import { BUBBLE } from '../art/water.ts';
import { TORPEDO, WAKE } from '../art/weapons.ts';
import { type BaseScene, DEPTH } from '../base-scene.ts';
import type { Spot } from '../views/geometry.ts';
import { burst, inCells } from './particles.ts';

/** Moves a torpedo from the previous cell into this one. Returns a function that removes it. */
export function moveTorpedo(scene: BaseScene, spot: Spot, axis: Axis, duration: number): () => void {
  const [along, angle] = axis === 'row' ? (['x', 0] as const) : (['y', 90] as const);
  const behind = (cells: number): Spot => ({ ...spot, [along]: spot[along] - cells * spot.cell });
  const torpedo = scene.addImage(TORPEDO, behind(1), DEPTH.shell).setAngle(angle);
  scene.tweens.add({ targets: torpedo, [along]: spot[along], duration });
  // The torpedo fades out by itself if it hits nothing.
  scene.playOnce(torpedo, { alpha: 0, delay: duration + 40, duration: 120 });
  const wake = scene.addImage(WAKE, behind(0.9), DEPTH.fire).setAngle(angle).setAlpha(0);
  scene.playOnce(wake, {
    alpha: { from: 1, to: 0 },
    scaleY: 2,
    delay: duration / 2,
    duration: 900,
    ease: 'Quad.In',
  });
  burst(scene, behind(1), BUBBLE, 6, {
    speed: inCells(spot, 0.1, 0.6),
    lifespan: { min: 400, max: 900 },
    scale: { start: 0.3, end: 0.9 },
    alpha: { start: 1, end: 0 },
  });
  return () => torpedo.setVisible(false);
}
