import { type Cell, type Position, positionOf } from '../../engine/board/cells.ts';
import type { Berth } from '../../engine/board/ships.ts';
import type { Rect } from '../../game/canvas/scene-request.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point on the canvas, with the size of a cell there. */
export interface Spot extends Point {
  readonly cell: number;
}

/** Where a ship lies, and its heading in degrees. */
export interface BerthSpot extends Spot {
  readonly angle: number;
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

  /** The rectangle that holds these cells, with `margin` cells to spare on each side. */
  around(cells: readonly Cell[], margin = 0): Rect {
    const [first, last] = [this.ofCell(Math.min(...cells)), this.ofCell(Math.max(...cells))];
    const reach = this.cell * (0.5 + margin);
    return {
      x: first.x - reach,
      y: first.y - reach,
      width: last.x - first.x + reach * 2,
      height: last.y - first.y + reach * 2,
    };
  }

  /** A vertical ship's bow points up. */
  ofBerth({ row, col, length, vertical }: Berth): BerthSpot {
    const half = (length - 1) / 2;
    return {
      ...this.at(vertical ? { row: row + half, col } : { row, col: col + half }),
      angle: vertical ? -90 : 0,
    };
  }
}
