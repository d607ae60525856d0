import type { Random } from '../random.ts';
import { range } from './cells.ts';
import type { Rules } from './rules.ts';
import { berthOf, type Fleet, type Ship, shipAt } from './ships.ts';

/** A ship plus the gap that it needs to its right and below. Blocks may touch, so they pack like tiles. */
interface Block {
  readonly length: number;
  readonly vertical: boolean;
  readonly width: number;
  readonly height: number;
}

/** Without land or shuffling, every valid fleet that fits is packed in under half of this many dead ends. */
const MAX_DEAD_ENDS = 20_000;
/** The search yields after this many dead ends, which is about half a millisecond of work. */
const DEAD_ENDS_PER_STEP = 50;

function ordered<Item>(items: readonly Item[], random?: Random): readonly Item[] {
  if (!random) return items;
  const shuffled: Item[] = [];
  for (const item of items) shuffled.splice(random.below(shuffled.length + 1), 0, item);
  return shuffled;
}

/** The cells that no block covers, on a board extended by a gap to its right and below. */
function spareCells({ size, fleet, shipsMayTouch }: Rules): number {
  const gap = Number(!shipsMayTouch);
  return fleet.reduce((cells, length) => cells - (length + gap) * (1 + gap), (size + gap) ** 2);
}

/** Whether the ships, with the gaps between them, leave less than half of the board free. */
export function isCrowded(rules: Rules): boolean {
  return spareCells(rules) - (rules.land?.length ?? 0) < rules.size ** 2 / 2;
}

/** A quick proof that a fleet cannot fit: ships that may not touch cannot share a 2×2 square of the board. */
function lacksSquares({ size, fleet, shipsMayTouch }: Rules): boolean {
  const needed = fleet.reduce((squares, length) => squares + Math.ceil(length / 2), 0);
  return !shipsMayTouch && needed > Math.ceil(size / 2) ** 2;
}

/**
 * Fills the empty slots of `fixed` by backtracking. It tries the longest ships first, or shuffles them if `random`
 * is given. The first free cell either starts a block or stays empty, and at most `spareCells` cells can stay
 * empty. The generator yields after each short step, so that a server can do other work in between.
 */
export function* packingSearch(
  rules: Rules,
  fixed: readonly (Ship | null)[],
  random?: Random,
): Generator<void, Fleet | null> {
  if (spareCells(rules) < 0 || lacksSquares(rules)) return null;
  const { size, fleet, shipsMayTouch } = rules;
  const gap = Number(!shipsMayTouch);
  const side = size + gap;
  const blockOf = (length: number, vertical: boolean): Block => ({
    length,
    vertical,
    width: (vertical ? 1 : length) + gap,
    height: (vertical ? length : 1) + gap,
  });
  const blocks = [...new Set(fleet)].flatMap((length) =>
    length === 1 ? [blockOf(1, false)] : [blockOf(length, false), blockOf(length, true)],
  );
  /** For each row, a bit for each cell that is taken or left empty. */
  const rows = range(side).map(() => 0);
  const toggle = (row: number, col: number, width: number, height: number): void => {
    for (let line = row; line < row + height; line++)
      rows[line] = (rows[line] ?? 0) ^ (((1 << width) - 1) << col);
  };
  /** For each row, a bit for each cell of land. */
  const land = range(side).map(() => 0);
  for (const cell of rules.land ?? [])
    land[Math.floor(cell / size)] = (land[Math.floor(cell / size)] ?? 0) | (1 << (cell % size));
  const overlaps = (
    bits: readonly number[],
    row: number,
    col: number,
    width: number,
    height: number,
  ): boolean => {
    for (let line = row; line < row + height; line++)
      if (((bits[line] ?? 0) >> col) & ((1 << width) - 1)) return true;
    return false;
  };
  /** Only the ship itself needs water. Its gap may lie over land. */
  const fitsAt = (row: number, col: number, { width, height }: Block): boolean =>
    row + height <= side &&
    col + width <= side &&
    !overlaps(rows, row, col, width, height) &&
    !overlaps(land, row, col, width - gap, height - gap);
  const ships = fleet.map((_, slot) => fixed[slot] ?? null);
  for (const ship of ships.filter((each) => each !== null)) {
    const { row, col, length, vertical } = berthOf(size, ship);
    const { width, height } = blockOf(length, vertical);
    toggle(row - 1, col - 1, width, height);
  }
  /** A bit for each slot that has no ship yet. */
  const slotsLeft = ships.reduce((bits, ship, slot) => (ship ? bits : bits | (1 << slot)), 0);
  const deadEnds = new Set<string>();

  function* fill(from: number, left: number, spare: number): Generator<void, boolean> {
    if (left === 0) return true;
    if (spare < 0 || deadEnds.size >= MAX_DEAD_ENDS) return false;
    let cell = from;
    while (((rows[Math.floor(cell / side)] ?? 0) >> (cell % side)) & 1) cell++;
    const [row, col] = [Math.floor(cell / side), cell % side];
    const key = String.fromCharCode(left, ...rows);
    if (deadEnds.has(key)) return false;
    for (const block of ordered(blocks, random)) {
      const { length, vertical, width, height } = block;
      if (!fitsAt(row, col, block)) continue;
      const slot = fleet.findIndex((each, index) => each === length && (left >> index) & 1);
      if (slot < 0) continue;
      toggle(row, col, width, height);
      if (yield* fill(cell, left ^ (1 << slot), spare)) {
        ships[slot] = shipAt(size, { row: row + 1, col: col + 1, length, vertical });
        return true;
      }
      toggle(row, col, width, height);
    }
    toggle(row, col, 1, 1);
    if (yield* fill(cell, left, spare - 1)) return true;
    toggle(row, col, 1, 1);
    deadEnds.add(key);
    if (deadEnds.size % DEAD_ENDS_PER_STEP === 0) yield;
    return false;
  }

  return (yield* fill(0, slotsLeft, spareCells(rules))) ? ships.filter((ship) => ship !== null) : null;
}

/** Runs `packingSearch` to the end without pausing. */
export function packFleet(rules: Rules, fixed: readonly (Ship | null)[], random?: Random): Fleet | null {
  const search = packingSearch(rules, fixed, random);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}
