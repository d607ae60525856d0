import type Phaser from 'phaser';
import { PCB } from '../../game/board/led-parts.ts';
import type { Rect } from '../../game/canvas/scene-request.ts';
import { type Art, CELL } from '../art/art.ts';
import type { Point, StageScene } from '../stage-scene.ts';

/** Adds pictures to the canvas at positions given in the units of the printed circuit board (PCB). */
export class Bench {
  /** Canvas pixels for each PCB unit. */
  readonly unit: number;

  constructor(
    readonly scene: StageScene,
    private readonly frame: Rect,
  ) {
    this.unit = frame.width / PCB.width;
  }

  toCanvas({ x, y }: Point): Point {
    return { x: this.frame.x + x * this.unit, y: this.frame.y + y * this.unit };
  }

  put(picture: Art, at: Point, depth: number): Phaser.GameObjects.Image {
    return this.scene.picture(picture, this.unit * CELL, this.toCanvas(at), depth);
  }
}
