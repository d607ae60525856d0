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

/** Those that share the highest score. */
export function bestOf<Choice>(choices: readonly Choice[], scoreOf: (choice: Choice) => number): Choice[] {
  const scores = choices.map((choice) => rounded(scoreOf(choice)));
  const best = Math.max(...scores);
  return choices.filter((_, index) => scores[index] === best);
}
