import type Phaser from 'phaser';
import type { Cell } from '../../engine/sea/cells.ts';
import { SHOT_MARKER } from '../art/board.ts';
import { DEPTH, type StageScene } from '../stage-scene.ts';
import type { Geometry } from './geometry.ts';

/** The cell that is about to be fired at, in a review or on the LED board. It leaves the cell's figure legible. */
export class ShotMarker {
  private readonly image: Phaser.GameObjects.Image;

  constructor(
    scene: StageScene,
    private readonly geometry: Geometry,
  ) {
    this.image = scene.picture(SHOT_MARKER, geometry.cell, geometry.centre, DEPTH.aim);
  }

  draw(cell: Cell | null): void {
    this.image.setVisible(cell !== null);
    if (cell !== null) this.image.copyPosition(this.geometry.ofCell(cell));
  }
}
