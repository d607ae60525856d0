import { range } from '../../engine/board/cells.ts';
import { cellsAtDistance, type Ping } from '../../engine/board/deductions.ts';
import { LIT_CELL } from '../art/aids.ts';
import { type BaseScene, DEPTH } from '../base-scene.ts';
import { SPREAD_MS } from '../views/aids-view.ts';
import type { Geometry } from '../views/geometry.ts';

/** A wave of light that spreads from a ping over the cells that the ping rules out. */
export function spreadPing(scene: BaseScene, board: Geometry, ping: Ping): void {
  for (const distance of range(ping.distance).slice(1)) {
    for (const cell of cellsAtDistance(board.size, { ...ping, distance })) {
      const light = scene.addImage(LIT_CELL, board.ofCell(cell), DEPTH.zone).setAlpha(0);
      scene.playOnce(light, {
        alpha: { from: 0, to: 0.7 },
        yoyo: true,
        delay: (distance - 1) * SPREAD_MS,
        duration: 130,
      });
    }
  }
}
