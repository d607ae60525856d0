// How good a shell at each cell is, as a share of the hint.
import type { Cell } from '../sea/cells.ts';
import type { Rules } from '../sea/rules.ts';

/** Sampled odds are rough, and a hair's difference is no mistake. */
export const NEARLY = 0.9;

/** However much it would tell, a cell with less than this share of the best chance looks like bad advice. */
const PLAUSIBLE = 0.5;

/** Beside a certain hit, so does any cell that could miss. */
export function isPlausible(chance: number, bestChance: number): boolean {
  return chance >= (bestChance === 1 ? 1 : bestChance * PLAUSIBLE);
}

/** Under sonar such a cell may tell as much as the hint does. That is no mistake, but it is not praised either. */
const MOST_FOR_A_LONG_SHOT = 0.88;

/**
 * A long shot that gives away this much of a hit passes up a ship that the pings have found. Nearly every cell
 * tells something, so it is valued by its chance alone, unless it tells enough to match the hint.
 */
const FOUND_SHIP = 0.25;

/** Each cell against the least of the hinted ones, so that every cell of a hinted salvo has full worth. */
export function worthByCell(
  rules: Rules,
  chances: readonly number[],
  hinted: readonly Cell[],
  scoreOf: (cell: Cell) => number,
  fullScore = Math.min(...hinted.map(scoreOf)),
): number[] {
  const fullChance = Math.min(...hinted.map((cell) => chances[cell] ?? 0));
  return chances.map((chance, cell) => {
    if (chance === 0) return 0;
    const worth = Math.min(1, scoreOf(cell) / fullScore);
    if (!rules.hasSonar || isPlausible(chance, fullChance)) return worth;
    const isExcused = worth >= NEARLY || fullChance - chance < FOUND_SHIP;
    return Math.min(worth, isExcused ? MOST_FOR_A_LONG_SHOT : chance / fullChance);
  });
}
