import { PRESETS } from '../../src/engine/match/presets.ts';
import { randomFor } from '../../src/engine/random.ts';
import { cellAt, positionOf } from '../../src/engine/sea/cells.ts';
import { drawFleet } from '../../src/engine/sea/layouts.ts';

import { hide, shoot } from '../../src/engine/sea/waters.ts';

export const { mini } = PRESETS;

/** `cell('3 5')` is that cell of a 7×7 board. */
export function cell(text, size = 7) {
  const [row, col] = text.split(' ').map(Number);
  return cellAt(size, { row, col });
}

export function named(index, size = 7) {
  const { row, col } = positionOf(size, index);
  return `${row} ${col}`;
}

/** `fleet('1 1,1 2', '4 4')` is two ships on a 7×7 board. */
export function fleet(...ships) {
  return ships.map((ship) => ship.split(',').map((text) => cell(text)));
}

/** The cells of the fleet that a seed hides, ship by ship, as players write them. */
export function hiddenBy(seed, rules = mini) {
  return drawFleet(rules, randomFor(seed, 'fleet')).map((ship) =>
    ship.map((index) => named(index, rules.size)),
  );
}

/** The cells of a seed's board that hold no ship. */
export function waterOf(seed, rules = mini) {
  const ships = hiddenBy(seed, rules).flat();
  const cells = Array.from({ length: rules.size ** 2 }, (_, index) => named(index, rules.size));
  return cells.filter((each) => !ships.includes(each));
}

export function chartAfter(rules, ships, ...shots) {
  return shots.reduce((waters, at) => shoot(waters, cell(at, rules.size)).waters, hide(rules, ships)).chart;
}
