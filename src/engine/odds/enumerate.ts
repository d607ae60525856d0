import { range } from '../cells.ts';
import { required } from '../result.ts';
import { setAt } from './atlas.ts';
import { keepOnly, lowestBit, remove, subtract } from './bits.ts';
import { type Clues, nextUnmet } from './clues.ts';

/** Is given the places of the ships afloat, in an array that the next layout overwrites. */
export type Visitor = (places: Int16Array) => void;

/**
 * Visits every layout that fits the clues, once. Returns false if it gave up after trying `maxSteps` places.
 * It branches on an unmet demand while there is one, and then on the longest ship left. A place that has
 * been tried stays closed for the branches after it, so equal ships are never counted in both orders.
 */
export function visitLayouts(clues: Clues, maxSteps: number, visit: Visitor): boolean {
  const { atlas, demands, shipCount } = clues;
  const left = [...clues.afloat];
  const places = new Int16Array(shipCount);
  const openAt = range(shipCount).map(() => clues.open.slice());
  let steps = 0;

  const placeLast = (depth: number, firstUnmet: number): void => {
    const open = setAt(openAt, depth);
    for (
      let unmet = firstUnmet;
      unmet < demands.length;
      unmet = nextUnmet(demands, unmet + 1, places, depth)
    ) {
      keepOnly(open, setAt(demands, unmet));
    }
    const { from, to } = required(atlas.classes[left.indexOf(1)], 'class of the last ship');
    for (let word = from; word < to; word++) {
      for (let rest = open[word] ?? 0; rest !== 0; rest &= rest - 1) {
        places[depth] = word * 32 + lowestBit(rest);
        steps++;
        visit(places);
      }
    }
  };

  const placeNext = (depth: number, unmet: number): void => {
    const open = setAt(openAt, depth);
    const demand = demands[unmet];
    const extend = depth + 2 === shipCount ? placeLast : placeNext;
    for (let index = 0; index < left.length; index++) {
      const count = left[index] ?? 0;
      if (count === 0) continue;
      const { from, to } = required(atlas.classes[index], 'class of a ship');
      left[index] = count - 1;
      for (let word = from; word < to; word++) {
        for (let rest = (open[word] ?? 0) & (demand?.[word] ?? -1); rest !== 0; rest &= rest - 1) {
          if (++steps > maxSteps) return;
          const place = word * 32 + lowestBit(rest);
          places[depth] = place;
          remove(open, place);
          subtract(setAt(openAt, depth + 1), open, setAt(atlas.conflicts, place));
          extend(depth + 1, nextUnmet(demands, unmet, places, depth + 1));
        }
      }
      left[index] = count;
      if (!demand) return;
    }
  };

  if (shipCount > 1) placeNext(0, 0);
  else if (shipCount === 1) placeLast(0, 0);
  else if (demands.length === 0) visit(places);
  return steps <= maxSteps;
}

/** How much of the layouts has a ship in each place. Sampled weights are estimates of the same counts. */
export interface Tally {
  readonly byPlace: Float64Array;
  readonly total: number;
}

/** The exact tally, or null if it would take more than `maxSteps`. */
export function countLayouts(clues: Clues, maxSteps: number): Tally | null {
  const byPlace = new Float64Array(clues.atlas.ships.length);
  let total = 0;
  const isComplete = visitLayouts(clues, maxSteps, (places) => {
    total++;
    for (let slot = 0; slot < places.length; slot++) {
      const place = places[slot] ?? 0;
      byPlace[place] = (byPlace[place] ?? 0) + 1;
    }
  });
  return isComplete ? { byPlace, total } : null;
}
