import type { Cell } from '../board/cells.ts';

/** The cells that pass the test, or all the cells if none does, so that there is always a cell to fire at. */
export function preferring(cells: readonly Cell[], test: (cell: Cell) => boolean): readonly Cell[] {
  const preferred = cells.filter(test);
  return preferred.length > 0 ? preferred : cells;
}

/** Rounds a score for comparison. Browsers differ in a logarithm's last digits, and a seed must replay in all. */
export function rounded(score: number): number {
  return Math.round(score * 1e9);
}

/** The choices that tie for the highest score. */
export function bestOf<Choice>(choices: readonly Choice[], scoreOf: (choice: Choice) => number): Choice[] {
  const scores = choices.map((choice) => rounded(scoreOf(choice)));
  const best = Math.max(...scores);
  return choices.filter((_, index) => scores[index] === best);
}
