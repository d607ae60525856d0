// Rates a shell at each cell, from 0 to 1, by comparing it with the hint.
import type { Cell } from '../board/cells.ts';
import type { Rules } from '../board/rules.ts';

/** A shot with this rating counts as one of the best. It is under 1 because sampled odds are not exact. */
export const MIN_BEST_RATING = 0.9;

/** A hint with less than this share of the best chance looks like bad advice, however much it would reveal. */
const MIN_PLAUSIBLE_SHARE = 0.5;

/** Whether a cell is likely enough to suggest. When a hit is certain, only a certain hit is. */
export function isPlausible(chance: number, bestChance: number): boolean {
  return chance >= (bestChance === 1 ? 1 : bestChance * MIN_PLAUSIBLE_SHARE);
}

/** With sonar, an unlikely cell may reveal as much as the hint. This cap grades it `fair` rather than `best`. */
const MAX_LONG_SHOT_RATING = 0.88;

/**
 * When a shot's chance is this far below the hint's, the player has passed over a ship that the pings had located.
 * Almost any cell reveals something, so such a shot is rated by its chance alone, unless its score matches the hint's.
 */
const FOUND_SHIP_LOSS = 0.25;

/** Rates each cell against the weakest hinted cell, so that every cell of a hinted salvo is rated 1. */
export function rateCells(
  rules: Rules,
  chances: readonly number[],
  hinted: readonly Cell[],
  scoreOf: (cell: Cell) => number,
  fullScore = Math.min(...hinted.map(scoreOf)),
): number[] {
  const fullChance = Math.min(...hinted.map((cell) => chances[cell] ?? 0));
  return chances.map((chance, cell) => {
    if (chance === 0) return 0;
    const rating = Math.min(1, scoreOf(cell) / fullScore);
    if (!rules.hasSonar || isPlausible(chance, fullChance)) return rating;
    const isExcused = rating >= MIN_BEST_RATING || fullChance - chance < FOUND_SHIP_LOSS;
    return Math.min(rating, isExcused ? MAX_LONG_SHOT_RATING : chance / fullChance);
  });
}
