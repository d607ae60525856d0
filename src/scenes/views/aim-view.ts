import type Phaser from 'phaser';
import type { Cell } from '../../engine/board/cells.ts';
import { RETICLE } from '../art/board.ts';
import { PALETTE } from '../art/canvas-drawing.ts';
import { type BaseScene, DEPTH } from '../base-scene.ts';
import type { Geometry } from './geometry.ts';
import { addRectangle } from './grid.ts';

/** The reticle, with its row and column lit. */
export class AimView {
  private readonly reticle: Phaser.GameObjects.Image;
  private readonly row: Phaser.GameObjects.Image;
  private readonly column: Phaser.GameObjects.Image;

  constructor(
    private readonly scene: BaseScene,
    private readonly geometry: Geometry,
  ) {
    const { cell, centre, frame } = geometry;
    this.row = addRectangle(scene, PALETTE.aqua, frame, frame.width, cell).setAlpha(0.13);
    this.column = addRectangle(scene, PALETTE.aqua, frame, cell, frame.height).setAlpha(0.13);
    this.reticle = scene.addImage(RETICLE, { ...centre, cell }, DEPTH.aim);
  }

  /** `hasLines` is false while a weapon is selected, because the lit lines would look like part of its reach. */
  draw(cell: Cell | null, hasLines: boolean): void {
    this.reticle.setVisible(cell !== null);
    for (const line of [this.row, this.column]) line.setVisible(cell !== null && hasLines);
    if (cell === null) return;
    const { x, y } = this.geometry.ofCell(cell);
    this.row.y = y - this.row.displayHeight / 2;
    this.column.x = x - this.column.displayWidth / 2;
    this.reticle.setPosition(x, y).setScale(1.3);
    this.scene.ease(this.reticle, { scale: 1 }, { duration: 140, ease: 'Cubic.Out' });
  }
}
