import { range } from '../board/cells.ts';
import type { Fleet } from '../board/ships.ts';
import { required } from '../result.ts';
import { keepOnly, lowestBit, remove, subtract } from './bit-set.ts';
import { type Constraints, nextUnmet } from './constraints.ts';
import { setAt, shipIn } from './placement-index.ts';

import { applyRadarCounts } from './radar-constraints.ts';

/** The step limit for an exact count. The empty `arsenal` board needs nearly all of it. */
export const MAX_STEPS = 85_000;

/**
 * Receives a batch of layouts that differ only in their last ship, because a call for each layout would be slow.
 * `others` holds the shared places, and the first `count` of `lastPlaces` are the last ship's. Both arrays are
 * reused.
 */
type Visitor = (others: Int16Array, lastPlaces: Int16Array, count: number) => void;

/**
 * Visits every layout of the ships afloat once. Returns false if it gave up after trying `maxSteps` places. The
 * search branches on an unmet requirement if there is one, and otherwise on the longest ship left. A place that was
 * tried stays closed in later branches, so ships of equal length are never counted in both orders.
 */
export function visitLayouts(constraints: Constraints, maxSteps: number, visit: Visitor): boolean {
  const { placementIndex, requirements, radarConstraints, shipCount } = constraints;
  const left = [...constraints.afloat];
  const places = new Int16Array(shipCount - 1);
  const lastPlaces = new Int16Array(placementIndex.ships.length);
  const openAt = range(shipCount).map(() => constraints.open.slice());
  let steps = 0;

  const placeLast = (depth: number, firstUnmet: number): void => {
    const open = setAt(openAt, depth);
    for (
      let unmet = firstUnmet;
      unmet < requirements.length;
      unmet = nextUnmet(requirements, unmet + 1, places, depth)
    ) {
      keepOnly(open, setAt(requirements, unmet));
    }
    applyRadarCounts(open, radarConstraints, places, depth, true);
    const { from, to } = required(placementIndex.classes[left.indexOf(1)], 'class of the last ship');
    let count = 0;
    for (let word = from; word < to; word++) {
      for (let rest = open[word] ?? 0; rest !== 0; rest &= rest - 1) {
        lastPlaces[count++] = word * 32 + lowestBit(rest);
      }
    }
    steps += count;
    if (count > 0) visit(places, lastPlaces, count);
  };

  const placeNext = (depth: number, unmet: number): void => {
    const open = setAt(openAt, depth);
    applyRadarCounts(open, radarConstraints, places, depth, false);
    const requirement = requirements[unmet];
    const extend = depth + 2 === shipCount ? placeLast : placeNext;
    for (let index = 0; index < left.length; index++) {
      const count = left[index] ?? 0;
      if (count === 0) continue;
      const { from, to } = required(placementIndex.classes[index], 'class of a ship');
      left[index] = count - 1;
      for (let word = from; word < to; word++) {
        for (let rest = (open[word] ?? 0) & (requirement?.[word] ?? -1); rest !== 0; rest &= rest - 1) {
          if (++steps > maxSteps) return;
          const place = word * 32 + lowestBit(rest);
          places[depth] = place;
          remove(open, place);
          subtract(setAt(openAt, depth + 1), open, setAt(placementIndex.conflicts, place));
          extend(depth + 1, nextUnmet(requirements, unmet, places, depth + 1));
        }
      }
      left[index] = count;
      if (!requirement) return;
    }
  };

  if (shipCount > 1) placeNext(0, 0);
  else placeLast(0, 0);
  return steps <= maxSteps;
}

/** For each place, the number of layouts with a ship there. In a sample, these are weighted estimates. */
export interface Tally {
  readonly byPlace: Float64Array;
  readonly total: number;
}

/** The exact tally, or null if it would take more than `maxSteps`. */
export function countLayouts(constraints: Constraints, maxSteps: number): Tally | null {
  const byPlace = new Float64Array(constraints.placementIndex.ships.length);
  if (constraints.shipCount === 0) return { byPlace, total: 1 };
  let total = 0;
  const isComplete = visitLayouts(constraints, maxSteps, (others, lastPlaces, count) => {
    total += count;
    for (let slot = 0; slot < others.length; slot++) {
      const place = others[slot] ?? 0;
      byPlace[place] = (byPlace[place] ?? 0) + count;
    }
    for (let index = 0; index < count; index++) {
      const place = lastPlaces[index] ?? 0;
      byPlace[place] = (byPlace[place] ?? 0) + 1;
    }
  });
  return isComplete ? { byPlace, total } : null;
}

/** Every layout of the ships afloat that meets the constraints. Empty if there are too many to count. */
export function listLayouts(constraints: Constraints): Fleet[] {
  const layouts: Fleet[] = [];
  const isComplete = visitLayouts(constraints, MAX_STEPS, (others, lastPlaces, count) => {
    for (const last of lastPlaces.subarray(0, count))
      layouts.push([...others, last].map((place) => shipIn(constraints.placementIndex, place)));
  });
  return isComplete ? layouts : [];
}
