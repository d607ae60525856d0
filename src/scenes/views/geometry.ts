import { type Cell, type Position, positionOf } from '../../engine/sea/cells.ts';
import type { Berth } from '../../engine/sea/ships.ts';
import type { Rect } from '../../play/scene-request.ts';
import type { Point } from '../stage-scene.ts';

/** A place on the canvas, with the size of a cell there: all that an effect needs. */
export interface Spot extends Point {
  readonly cell: number;
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where the cells of a board lie on the canvas. */
export class Geometry {
  readonly cell: number;
  readonly centre: Point;

  constructor(
    readonly frame: Rect,
    readonly size: number,
  ) {
    this.cell = frame.width / size;
    this.centre = centreOf(frame);
  }

  at({ row, col }: Position): Spot {
    const { frame, cell } = this;
    return { x: Math.round(frame.x + (col - 0.5) * cell), y: Math.round(frame.y + (row - 0.5) * cell), cell };
  }

  ofCell(cell: Cell): Spot {
    return this.at(positionOf(this.size, cell));
  }

  ofBerth({ row, col, length, vertical }: Berth): Spot {
    const half = (length - 1) / 2;
    return this.at(vertical ? { row: row + half, col } : { row, col: col + half });
  }
}
