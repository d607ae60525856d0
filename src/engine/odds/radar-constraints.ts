// A radar's count as a constraint on layouts: the ships afloat must have exactly that many cells in its area.
import type { Cell } from '../board/cells.ts';
import { range } from '../board/cells.ts';
import { add, type BitSet, keepOnly, subtract } from './bit-set.ts';
import { type PlacementIndex, setAt } from './placement-index.ts';

/** A straight ship has at most three cells in a radar's 3×3 area. */
const MAX_CELLS_IN_AREA = 3;

export interface RadarConstraint {
  readonly cells: number;
  /** For each place where a ship could lie, the number of its cells in the radar's area. */
  readonly shares: Uint8Array;
  /** `exactly[n]` holds the places with n cells in the area, and `over[n]` the places with more than n. */
  readonly exactly: readonly BitSet[];
  readonly over: readonly BitSet[];
}

export function radarConstraintOf(
  { ships, allPlaces }: PlacementIndex,
  area: readonly Cell[],
  cells: number,
): RadarConstraint {
  const shares = Uint8Array.from(ships, (ship) => ship.filter((cell) => area.includes(cell)).length);
  const bySize = (test: (share: number, size: number) => boolean): BitSet[] =>
    range(MAX_CELLS_IN_AREA + 2).map((size) => {
      const places = new Int32Array(allPlaces.length);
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

/** The radar's cells that the first `count` ships leave unexplained. Capped just above what one ship can supply. */
export function remainingCount(
  { cells, shares }: RadarConstraint,
  places: Int16Array,
  count: number,
): number {
  let rest = cells;
  for (let slot = 0; slot < count; slot++) rest -= shares[places[slot] ?? 0] ?? 0;
  return Math.min(rest, MAX_CELLS_IN_AREA + 1);
}

/** Closes the places that would exceed a radar's count. For the last ship, also closes those that fall short. */
export function applyRadarCounts(
  open: BitSet,
  radarConstraints: readonly RadarConstraint[],
  places: Int16Array,
  count: number,
  isLast: boolean,
): void {
  for (const constraint of radarConstraints) {
    const rest = remainingCount(constraint, places, count);
    if (isLast) keepOnly(open, setAt(constraint.exactly, rest));
    else subtract(open, open, setAt(constraint.over, rest));
  }
}
