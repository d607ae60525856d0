import type { Cell } from '../cells.ts';
import { type Chart, cellsMarked, lengthsAfloat } from '../chart.ts';
import type { Random } from '../random.ts';
import { preferring } from './choosing.ts';
import { finishingCells } from './finishing.ts';

/**
 * Fires at random and ignores the sonar. It follows up a hit every other turn or so, but leaves the last long
 * ship until there is nothing else to try: the player loses ships, and still usually wins.
 */
export function cadet(chart: Chart, random: Random): Cell {
  const finishing = finishingCells(chart);
  const longShips = lengthsAfloat(chart).filter((length) => length > 1).length;
  if (finishing.length > 0 && longShips > 1 && random.below(2) === 0) return random.pick(finishing);
  return random.pick(preferring(cellsMarked(chart, 'unknown'), (cell) => !finishing.includes(cell)));
}
