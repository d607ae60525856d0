import type { Random } from '../random.ts';
import { required } from '../result.ts';
import { type BitSet, countIn, has, keepOnly, lowestBit } from './bit-set.ts';
import type { Constraints } from './constraints.ts';
import { LayoutSampler } from './draw-layout.ts';
import type { Tally } from './enumerate.ts';
import { type ShipClass, setAt } from './placement-index.ts';

/** With scattered hits, many draws reach a dead end. Failed draws are cheap, so several are allowed per fleet. */
const TRIES_PER_FLEET = 6;

interface Sample extends Tally {
  /** The number of layouts drawn. A crowded chart may give few, or none. */
  readonly drawn: number;
}

/** Visits up to `fleets` random layouts, and returns how many. The `places` array is reused between visits. */
export function visitSample(
  constraints: Constraints,
  fleets: number,
  random: Random,
  visit: (places: Int16Array, weight: number) => void,
): number {
  const sampler = new LayoutSampler(constraints, random);
  let drawn = 0;
  for (let tries = 0; drawn < fleets && tries < fleets * TRIES_PER_FLEET; tries++) {
    const weight = sampler.draw();
    if (weight === 0) continue;
    drawn++;
    visit(sampler.places, weight);
  }
  return drawn;
}

/** Writes into `room` the places that one ship of a layout could move to while the others stay where they are. */
function findRoom(
  room: BitSet,
  constraints: Constraints,
  places: Int16Array,
  slot: number,
  { from, to }: ShipClass,
): void {
  for (let word = from; word < to; word++) room[word] = constraints.open[word] ?? 0;
  for (let other = 0; other < places.length; other++) {
    if (other === slot) continue;
    const denied = setAt(constraints.placementIndex.conflicts, places[other] ?? 0);
    for (let word = from; word < to; word++) room[word] = (room[word] ?? 0) & ~(denied[word] ?? 0);
  }
  for (const { exactly, shares } of constraints.radarConstraints)
    keepOnly(room, setAt(exactly, shares[places[slot] ?? 0] ?? 0));
  for (const requirement of constraints.requirements) {
    if (!has(requirement, places[slot] ?? 0)) continue;
    if (places.some((place, other) => other !== slot && has(requirement, place))) continue;
    for (let word = from; word < to; word++) room[word] = (room[word] ?? 0) & (requirement[word] ?? 0);
  }
}

/**
 * Estimates the tally from about `fleets` random layouts. Each ship is credited evenly to every place that it could
 * move to, not only to the place drawn (Rao-Blackwellisation), so a small sample is enough.
 */
export function sampleLayouts(constraints: Constraints, fleets: number, random: Random): Sample {
  const { classes, classOfWord, ships } = constraints.placementIndex;
  const room = constraints.open.slice();
  const byPlace = new Float64Array(ships.length);
  let total = 0;
  const drawn = visitSample(constraints, fleets, random, (places, weight) => {
    total += weight;
    for (let slot = 0; slot < places.length; slot++) {
      const shipClass = required(classes[classOfWord[(places[slot] ?? 0) >> 5] ?? 0], 'class of a place');
      findRoom(room, constraints, places, slot, shipClass);
      const share = weight / countIn(room, shipClass);
      for (let word = shipClass.from; word < shipClass.to; word++) {
        for (let rest = room[word] ?? 0; rest !== 0; rest &= rest - 1) {
          const place = word * 32 + lowestBit(rest);
          byPlace[place] = (byPlace[place] ?? 0) + share;
        }
      }
    }
  });
  return { byPlace, total, drawn };
}
