import type Phaser from 'phaser';
import { range } from '../../engine/board/cells.ts';
import type { Rules } from '../../engine/board/rules.ts';
import { CORNER, solidColourArt } from '../art/board.ts';
import { CELL, PALETTE } from '../art/canvas-drawing.ts';
import { landArt } from '../art/land.ts';
import { type BaseScene, DEPTH } from '../base-scene.ts';
import type { Geometry, Point } from './geometry.ts';

/** A rectangle of flat colour with its top left corner at `at`. */
export function addRectangle(
  scene: BaseScene,
  colour: string,
  at: Point,
  width: number,
  height: number,
): Phaser.GameObjects.Image {
  return scene
    .addImage(solidColourArt(colour), { ...at, cell: CELL }, DEPTH.grid)
    .setOrigin(0)
    .setDisplaySize(width, height);
}

export function drawLand(scene: BaseScene, { cell, centre, size }: Geometry, { land }: Rules): void {
  if (land) scene.addImage(landArt(size, land, scene.scenery.land), { ...centre, cell }, DEPTH.land);
}

export function drawGrid(scene: BaseScene, { frame, cell, size }: Geometry): void {
  const { x, y, width } = frame;
  const hairline = Math.max(1, Math.round(cell / 70));
  for (const line of range(size + 1)) {
    const offset = line * cell - hairline / 2;
    const alpha = line % size === 0 ? 0.5 : 0.3;
    addRectangle(scene, PALETTE.foam, { x: x + offset, y }, hairline, width).setAlpha(alpha);
    addRectangle(scene, PALETTE.foam, { x, y: y + offset }, width, hairline).setAlpha(alpha);
  }
  const corners = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ] as const;
  corners.forEach(([across, down], quarter) => {
    scene
      .addImage(CORNER, { x: x + across * width, y: y + down * width, cell }, DEPTH.zone)
      .setAngle(quarter * 90);
  });
}
