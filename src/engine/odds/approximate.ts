import { allCells } from '../board/cells.ts';
import { addAll, type BitSet, keepOnly, membersOf } from './bit-set.ts';
import type { Constraints } from './constraints.ts';
import type { Tally } from './enumerate.ts';
import { type PlaceId, type PlacementIndex, setAt } from './placement-index.ts';

const ROUNDS = 30;

/** Sets of places that hold at most one ship: those on one cell or, if ships may not touch, on one 2×2 square. */
function exclusiveSets({ rules: { size, shipsMayTouch }, covering }: PlacementIndex): readonly BitSet[] {
  if (shipsMayTouch) return covering;
  return allCells(size)
    .filter((cell) => cell % size < size - 1 && cell + size < size * size)
    .map((cell) => {
      const onSquare = setAt(covering, cell).slice();
      for (const step of [1, size, size + 1]) addAll(onSquare, setAt(covering, cell + step));
      return onSquare;
    });
}

/**
 * A rough tally for charts that are too crowded to sample, by iterative proportional fitting. The open places start
 * equal. Each round scales them to hold the ships afloat, to meet each requirement, and not to overlap.
 */
export function approximateTally({ placementIndex, afloat, open, requirements }: Constraints): Tally {
  const byPlace = new Float64Array(placementIndex.ships.length);
  for (const place of membersOf(open)) byPlace[place] = 1;
  const openIn = (set: BitSet): PlaceId[] => {
    const places = set.slice();
    keepOnly(places, open);
    return membersOf(places);
  };
  const fit = (places: readonly PlaceId[], min: number, max: number): void => {
    const sum = places.reduce((total, place) => total + (byPlace[place] ?? 0), 0);
    if (sum === 0) return;
    const scale = Math.min(Math.max(sum, min), max) / sum;
    for (const place of places) byPlace[place] = (byPlace[place] ?? 0) * scale;
  };
  const classes = placementIndex.classes.map((shipClass) => membersOf(open, shipClass));
  const requiredSets = requirements.map(openIn);
  const exclusive = exclusiveSets(placementIndex).map(openIn);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, ships] of afloat.entries()) fit(classes[index] ?? [], ships, ships);
    for (const places of requiredSets) fit(places, 1, Number.POSITIVE_INFINITY);
    for (const places of exclusive) fit(places, 0, 1);
  }
  return { byPlace, total: 1 };
}
