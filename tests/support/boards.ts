import { shellAt, usesLeft } from '../../src/engine/board/attacks.ts';
import { afterAttack, newBoard } from '../../src/engine/board/board-state.ts';
import { cellAt, positionOf } from '../../src/engine/board/cells.ts';
import { drawFleet } from '../../src/engine/board/layouts.ts';
import { cellsMarked } from '../../src/engine/board/shot-chart.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { randomFor } from '../../src/engine/random.ts';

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

export const shelled = (board, at) => afterAttack(board, shellAt(at));

/** The chart after shells at cells such as `'3 5'`, or after whole attacks. */
export function chartAfter(rules, ships, ...attacks) {
  const made = (board, at) => (at.type ? afterAttack(board, at) : shelled(board, cell(at, rules.size)));
  return attacks.reduce(made, newBoard(rules, ships)).chart;
}

/** A random legal attack. Half of the time it is a weapon, if any is left. */
export function anyAttack(chart, shells, random) {
  const uses = usesLeft(chart);
  if (uses.length > 0 && random.below(2) === 0) return random.pick(uses);
  const cells = new Set();
  while (cells.size < shells) cells.add(random.pick(cellsMarked(chart, 'unknown')));
  return { type: 'fire', cells: [...cells] };
}

/** Rules with every feature at once. */
export const HOUSE = {
  size: 6,
  fleet: [3, 2, 1],
  shipsMayTouch: false,
  hasSonar: true,
  hasSalvo: true,
  weapons: { radar: 2, torpedo: 2, barrage: 2 },
  land: [0, 8, 9, 21, 34],
};
