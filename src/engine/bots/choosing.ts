import type { Cell } from '../sea/cells.ts';

/** The cells that pass the test, or all of them if none does: a preference never leaves a shooter without a shot. */
export function preferring(cells: readonly Cell[], test: (cell: Cell) => boolean): readonly Cell[] {
  const preferred = cells.filter(test);
  return preferred.length > 0 ? preferred : cells;
}

/** Browsers differ in the last digits of a logarithm, and a seed must replay in all of them. */
export function rounded(score: number): number {
  return Math.round(score * 1e9);
}

/** Of these cells, those that share the highest score. */
export function bestOf(cells: readonly Cell[], scoreOf: (cell: Cell) => number): Cell[] {
  const scores = cells.map((cell) => rounded(scoreOf(cell)));
  const best = Math.max(...scores);
  return cells.filter((_, index) => scores[index] === best);
}
