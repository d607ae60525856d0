/** A cell's index on its board, row by row from 0. */
export type Cell = number;

/** A cell as players write it, counted from 1. It may lie off the board. */
export interface Position {
  readonly row: number;
  readonly col: number;
}

export function cellAt(size: number, { row, col }: Position): Cell {
  return (row - 1) * size + (col - 1);
}

export function positionOf(size: number, cell: Cell): Position {
  return { row: Math.floor(cell / size) + 1, col: (cell % size) + 1 };
}

export function isOnBoard(size: number, { row, col }: Position): boolean {
  return [row, col].every((line) => Number.isInteger(line) && line >= 1 && line <= size);
}

const BEFORE_A = 64;

/** Rows are lettered as in the paper game: row 1 is A. */
export function letterOfRow(row: number): string {
  return String.fromCharCode(BEFORE_A + row);
}

export function rowOfLetter(letter: string): number {
  return letter.toUpperCase().charCodeAt(0) - BEFORE_A;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function allCells(size: number): Cell[] {
  return range(size * size);
}

/** The cells that touch any of `cells`, corners included, in board order. */
export function cellsAround(size: number, cells: readonly Cell[]): Cell[] {
  const around = new Set<Cell>();
  for (const cell of cells) {
    const { row, col } = positionOf(size, cell);
    for (let nearRow = Math.max(1, row - 1); nearRow <= Math.min(size, row + 1); nearRow++) {
      for (let nearCol = Math.max(1, col - 1); nearCol <= Math.min(size, col + 1); nearCol++) {
        around.add(cellAt(size, { row: nearRow, col: nearCol }));
      }
    }
  }
  return [...around].filter((cell) => !cells.includes(cell)).sort((a, b) => a - b);
}

/** The Manhattan distance: rows plus columns. */
export function distanceBetween(size: number, a: Cell, b: Cell): number {
  return Math.abs(Math.floor(a / size) - Math.floor(b / size)) + Math.abs((a % size) - (b % size));
}
