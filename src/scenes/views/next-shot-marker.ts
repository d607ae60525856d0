import type Phaser from 'phaser';
import type { Cell } from '../../engine/board/cells.ts';
import { SHOT_MARKER } from '../art/board.ts';
import { PICKED } from '../art/weapons.ts';
import { type BaseScene, DEPTH } from '../base-scene.ts';
import type { Geometry } from './geometry.ts';

import { destroy, KeyedViews } from './keyed-views.ts';

/** Marks the cells about to be fired at, in a review or on the LED board, without covering their odds. */
export class ShotMarker {
  private readonly images = new KeyedViews<Phaser.GameObjects.Image>(destroy);

  constructor(
    private readonly scene: BaseScene,
    private readonly geometry: Geometry,
  ) {}

  draw(cells: readonly Cell[]): void {
    const { scene, geometry } = this;
    const [picture, depth] = cells.length > 1 ? [PICKED, DEPTH.fire] : [SHOT_MARKER, DEPTH.aim];
    this.images.sync(
      cells.map((cell) => [
        `${picture.name} ${cell}`,
        () => scene.addImage(picture, geometry.ofCell(cell), depth),
      ]),
    );
  }
}
