import { usesLeft } from '../board/attacks.ts';
import type { Cell } from '../board/cells.ts';
import { type Chart, cellsMarked, lengthsAfloat } from '../board/shot-chart.ts';
import type { WeaponUse } from '../board/weapons.ts';
import type { Random } from '../random.ts';
import { followUpCells } from './cells-next-to-hits.ts';
import { preferring } from './pick-best.ts';

/** The Cadet stops following up hits when only this many ships longer than one cell are left. */
const SHIPS_SPARED = 2;

/**
 * Fires at random and ignores the sonar. The Cadet follows up about half of the time, but leaves the last long
 * ships until nothing else is open. So the player loses some ships, and still usually wins.
 */
export function cadet(chart: Chart, random: Random): Cell {
  const finishing = followUpCells(chart);
  const longShips = lengthsAfloat(chart).filter((length) => length > 1).length;
  const followsUp = finishing.length > 0 && longShips > SHIPS_SPARED && random.below(2) === 0;
  if (followsUp) return random.pick(finishing);
  return random.pick(preferring(cellsMarked(chart, 'unknown'), (cell) => !finishing.includes(cell)));
}

/** Uses a weapon on about every other turn, aimed at random. */
export function cadetWeapon(chart: Chart, random: Random): WeaponUse | undefined {
  const uses = usesLeft(chart);
  return uses.length > 0 && random.below(2) === 0 ? random.pick(uses) : undefined;
}
