import type Phaser from 'phaser';
import { PCB } from '../../game/board/led-part-positions.ts';
import type { Rect } from '../../game/canvas/scene-request.ts';
import { type Art, CELL } from '../art/canvas-drawing.ts';
import type { BaseScene } from '../base-scene.ts';
import type { Point } from '../views/geometry.ts';

/** Adds pictures to the canvas at positions given in the units of the printed circuit board (PCB). */
export class PcbLayer {
  /** Canvas pixels for each PCB unit. */
  readonly unit: number;

  constructor(
    readonly scene: BaseScene,
    private readonly frame: Rect,
  ) {
    this.unit = frame.width / PCB.width;
  }

  toCanvas({ x, y }: Point): Point {
    return { x: this.frame.x + x * this.unit, y: this.frame.y + y * this.unit };
  }

  put(picture: Art, at: Point, depth: number): Phaser.GameObjects.Image {
    return this.scene.addImage(picture, { ...this.toCanvas(at), cell: this.unit * CELL }, depth);
  }
}
