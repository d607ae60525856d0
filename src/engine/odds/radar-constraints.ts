// A radar's number as a condition on layouts: the ships afloat must put exactly so many cells under it.
import type { Cell } from '../sea/cells.ts';
import { range } from '../sea/cells.ts';
import { add, type Bits, keepOnly, subtract } from './bits.ts';
import { type PlacementIndex, setAt } from './placement-index.ts';

/** No straight ship has more cells in a square of three. */
const MOST_UNDER = 3;

export interface RadarConstraint {
  readonly cells: number;
  /** By place, its cells under the radar. */
  readonly shares: Uint8Array;
  /** By share, the places that have exactly that one, and those that have a greater. */
  readonly exactly: readonly Bits[];
  readonly over: readonly Bits[];
}

export function radarConstraintOf(
  { ships, everywhere }: PlacementIndex,
  area: readonly Cell[],
  cells: number,
): RadarConstraint {
  const shares = Uint8Array.from(ships, (ship) => ship.filter((cell) => area.includes(cell)).length);
  const bySize = (test: (share: number, size: number) => boolean): Bits[] =>
    range(MOST_UNDER + 2).map((size) => {
      const places = new Int32Array(everywhere.length);
      for (const [place, share] of shares.entries()) if (test(share, size)) add(places, place);
      return places;
    });
  return {
    cells,
    shares,
    exactly: bySize((share, size) => share === size),
    over: bySize((share, size) => share > size),
  };
}

/** What the first `count` places leave to the other ships. Any amount that one ship cannot supply counts as the same. */
export function restOf({ cells, shares }: RadarConstraint, places: Int16Array, count: number): number {
  let rest = cells;
  for (let slot = 0; slot < count; slot++) rest -= shares[places[slot] ?? 0] ?? 0;
  return Math.min(rest, MOST_UNDER + 1);
}

/** Closes the places that would overfill a quota after the first `count`, and for the last ship those that fall short. */
export function narrow(
  open: Bits,
  radarConstraints: readonly RadarConstraint[],
  places: Int16Array,
  count: number,
  isLast: boolean,
): void {
  for (const constraint of radarConstraints) {
    const rest = restOf(constraint, places, count);
    if (isLast) keepOnly(open, setAt(constraint.exactly, rest));
    else subtract(open, open, setAt(constraint.over, rest));
  }
}
