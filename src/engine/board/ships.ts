import { required } from '../result.ts';
import { type Cell, cellAt, cellsAround, isOnBoard, type Position, positionOf, range } from './cells.ts';
import { isLand, type Rules } from './rules.ts';

/** A ship's cells, from its top or left end. */
export type Ship = readonly Cell[];
export type Fleet = readonly Ship[];

/** A ship's position: its top or left cell, its length and its direction. A berth may overhang the board. */
export interface Berth extends Position {
  readonly length: number;
  readonly vertical: boolean;
}

type BerthFault = 'off-board' | 'aground' | 'overlap' | 'touching';

export function positionsOf({ row, col, length, vertical }: Berth): Position[] {
  return range(length).map((step) => (vertical ? { row: row + step, col } : { row, col: col + step }));
}

export function shipAt(size: number, berth: Berth): Ship {
  return positionsOf(berth).map((position) => cellAt(size, position));
}

export function berthOf(size: number, ship: Ship): Berth {
  const first = required(ship[0], 'cell of a ship');
  return { ...positionOf(size, first), length: ship.length, vertical: ship[1] === first + size };
}

/** The cells that other ships cannot use because of this ship. */
export function claimedBy(rules: Rules, ship: Ship): readonly Cell[] {
  return rules.shipsMayTouch ? ship : [...ship, ...cellsAround(rules.size, ship)];
}

function faultAt(rules: Rules, position: Position, others: Fleet): BerthFault | undefined {
  if (!isOnBoard(rules.size, position)) return 'off-board';
  const cell = cellAt(rules.size, position);
  if (isLand(rules, cell)) return 'aground';
  if (others.some((other) => other.includes(cell))) return 'overlap';
  return others.some((other) => claimedBy(rules, other).includes(cell)) ? 'touching' : undefined;
}

/** What is wrong with each cell of a berth, if anything. */
export function faultsAlong(rules: Rules, berth: Berth, others: Fleet): (BerthFault | undefined)[] {
  return positionsOf(berth).map((position) => faultAt(rules, position, others));
}

const WORST_FIRST: readonly BerthFault[] = ['off-board', 'aground', 'overlap', 'touching'];

export function berthFault(rules: Rules, berth: Berth, others: Fleet): BerthFault | undefined {
  const faults = faultsAlong(rules, berth, others);
  return WORST_FIRST.find((fault) => faults.includes(fault));
}

const shipsByBoard = new Map<string, readonly Ship[]>();

/** Every ship of this length that fits an empty board. Do not change the order: seeds depend on it. */
export function possibleShips(size: number, length: number): readonly Ship[] {
  const key = `${size}/${length}`;
  const known = shipsByBoard.get(key);
  if (known) return known;
  const ships = (length === 1 ? [false] : [false, true])
    .flatMap((vertical) =>
      range(size * size).map((cell) => ({ ...positionOf(size, cell), length, vertical })),
    )
    .filter((berth) => positionsOf(berth).every((position) => isOnBoard(size, position)))
    .map((berth) => shipAt(size, berth));
  shipsByBoard.set(key, ships);
  return ships;
}

/** Whether the ships match the rules' lengths in order, and are straight and legally placed. Null is unplaced. */
export function isLegalFleet(rules: Rules, ships: readonly (Ship | null)[]): boolean {
  if (ships.length !== rules.fleet.length) return false;
  const claimed = new Set<Cell>();
  return ships.every((ship, slot) => {
    if (!ship) return true;
    if (ship.length !== rules.fleet[slot] || ship.some((cell) => claimed.has(cell))) return false;
    const berth = berthOf(rules.size, ship);
    for (const cell of claimedBy(rules, ship)) claimed.add(cell);
    return !berthFault(rules, berth, []) && String(shipAt(rules.size, berth)) === String(ship);
  });
}
