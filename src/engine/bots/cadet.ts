import type { Random } from '../random.ts';
import { usesLeft } from '../sea/attacks.ts';
import type { Cell } from '../sea/cells.ts';
import { type Chart, cellsMarked, lengthsAfloat } from '../sea/chart.ts';
import type { WeaponUse } from '../sea/weapons.ts';
import { preferring } from './choosing.ts';
import { finishingCells } from './finishing.ts';

/** It stops following up hits when this many ships longer than a cell are left. */
const SHIPS_SPARED = 2;

/**
 * Fires at random and ignores the sonar. It follows up a hit every other turn or so, but leaves the last long
 * ships until there is nothing else to try: the player loses ships, and still usually wins.
 */
export function cadet(chart: Chart, random: Random): Cell {
  const finishing = finishingCells(chart);
  const longShips = lengthsAfloat(chart).filter((length) => length > 1).length;
  const followsUp = finishing.length > 0 && longShips > SHIPS_SPARED && random.below(2) === 0;
  if (followsUp) return random.pick(finishing);
  return random.pick(preferring(cellsMarked(chart, 'unknown'), (cell) => !finishing.includes(cell)));
}

/** Cannot wait to try its weapons, and points them anywhere. */
export function cadetsWeapon(chart: Chart, random: Random): WeaponUse | undefined {
  const uses = usesLeft(chart);
  return uses.length > 0 && random.below(2) === 0 ? random.pick(uses) : undefined;
}
