import type Phaser from 'phaser';
import { range } from '../../engine/sea/cells.ts';
import type { Rules } from '../../engine/sea/rules.ts';
import { CELL, PALETTE } from '../art/art.ts';
import { CORNER, swatchArt } from '../art/board.ts';
import { landArt } from '../art/land.ts';
import { DEPTH, type Point, type StageScene } from '../stage-scene.ts';
import type { Geometry } from './geometry.ts';

/** A rectangle of flat colour with its top left corner at `at`. */
export function pane(
  scene: StageScene,
  colour: string,
  at: Point,
  width: number,
  height: number,
): Phaser.GameObjects.Image {
  return scene.picture(swatchArt(colour), CELL, at, DEPTH.grid).setOrigin(0).setDisplaySize(width, height);
}

export function drawLand(scene: StageScene, { cell, centre, size }: Geometry, { land }: Rules): void {
  if (land) scene.picture(landArt(size, land, scene.scenery.land), cell, centre, DEPTH.land);
}

export function drawGrid(scene: StageScene, { frame, cell, size }: Geometry): void {
  const { x, y, width } = frame;
  const hairline = Math.max(1, Math.round(cell / 70));
  for (const line of range(size + 1)) {
    const offset = line * cell - hairline / 2;
    const alpha = line % size === 0 ? 0.5 : 0.3;
    pane(scene, PALETTE.foam, { x: x + offset, y }, hairline, width).setAlpha(alpha);
    pane(scene, PALETTE.foam, { x, y: y + offset }, width, hairline).setAlpha(alpha);
  }
  const corners = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ] as const;
  corners.forEach(([across, down], quarter) => {
    scene
      .picture(CORNER, cell, { x: x + across * width, y: y + down * width }, DEPTH.zone)
      .setAngle(quarter * 90);
  });
}
