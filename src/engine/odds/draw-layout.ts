import type { Random } from '../random.ts';
import { required } from '../result.ts';
import { type BitSet, countIn, has, lowestBit, memberAt, remove, subtract } from './bit-set.ts';
import { type Constraints, nextUnmet } from './constraints.ts';
import { type PlaceId, setAt } from './placement-index.ts';

import { applyRadarCounts, remainingCount } from './radar-constraints.ts';

/** A place that meets one more requirement leaves another ship free, so it is in about this many times more layouts. */
const PRIORITY_PER_REQUIREMENT = 12;
const FRACTIONS = 2 ** 30;

/**
 * Draws random layouts by following one random branch of the tree that `visitLayouts` walks in full. Each draw is
 * weighted by the inverse of its probability, so the weighted draws are uniform (importance sampling).
 */
export class LayoutSampler {
  /** The places of the latest draw. */
  readonly places: Int16Array;
  private readonly open: BitSet;
  private readonly left: Int8Array;
  private readonly options: Int16Array;
  private readonly priorities: Float64Array;

  constructor(
    private readonly constraints: Constraints,
    private readonly random: Random,
  ) {
    this.places = new Int16Array(constraints.shipCount);
    this.open = constraints.open.slice();
    this.left = new Int8Array(constraints.afloat.length);
    this.options = new Int16Array(constraints.placementIndex.ships.length);
    this.priorities = new Float64Array(constraints.placementIndex.ships.length);
  }

  /** Returns the draw's weight, or 0 for a dead end. */
  draw(): number {
    const { requirements, radarConstraints, shipCount } = this.constraints;
    this.open.set(this.constraints.open);
    this.left.set(this.constraints.afloat);
    let weight = 1;
    let unmet = 0;
    for (let depth = 0; depth < shipCount && weight > 0; depth++) {
      applyRadarCounts(this.open, radarConstraints, this.places, depth, depth + 1 === shipCount);
      const requirement = requirements[unmet] ?? this.unmetRadarCount(depth);
      weight *= requirement ? this.meetRequirement(depth, requirement, unmet) : this.placeFreely(depth);
      unmet = nextUnmet(requirements, unmet, this.places, depth + 1);
    }
    return unmet < requirements.length ? 0 : weight;
  }

  /** The places under the first radar whose count the ships placed so far do not reach. */
  private unmetRadarCount(depth: number): BitSet | undefined {
    return this.constraints.radarConstraints.find(
      (constraint) => remainingCount(constraint, this.places, depth) > 0,
    )?.over[0];
  }

  private placeFreely(depth: number): number {
    let index = 0;
    while (this.left[index] === 0) index++;
    const shipClass = required(this.constraints.placementIndex.classes[index], 'class of a ship');
    const choices = countIn(this.open, shipClass);
    if (choices === 0) return 0;
    // Ships of equal length give the same layout in any order, so divide by the number left to place.
    const weight = choices / (this.left[index] ?? 1);
    this.placeShip(depth, memberAt(this.open, shipClass, this.random.below(choices)));
    return weight;
  }

  private meetRequirement(depth: number, requirement: BitSet, unmet: number): number {
    const { options, priorities } = this;
    const count = this.listOptions(depth, requirement, unmet);
    if (count === 0) return 0;
    let total = 0;
    for (let option = 0; option < count; option++) total += priorities[option] ?? 0;
    let rest = (total * this.random.below(FRACTIONS)) / FRACTIONS;
    let chosen = 0;
    for (; chosen < count - 1 && rest >= (priorities[chosen] ?? 0); chosen++) {
      rest -= priorities[chosen] ?? 0;
      remove(this.open, options[chosen] ?? 0);
    }
    this.placeShip(depth, options[chosen] ?? 0);
    return total / (priorities[chosen] ?? 1);
  }

  /** Fills `options` with the places that meet a requirement, and `priorities` with their estimated shares. */
  private listOptions(depth: number, requirement: BitSet, unmet: number): number {
    const { placementIndex, requirements } = this.constraints;
    const { open, options, priorities, places } = this;

    let count = 0;
    for (let index = 0; index < placementIndex.classes.length; index++) {
      const shipClass = required(placementIndex.classes[index], 'class of a ship');
      const ships = this.left[index] ?? 0;
      if (ships === 0) continue;
      const priority = ships / countIn(open, shipClass);
      for (let word = shipClass.from; word < shipClass.to; word++) {
        for (let rest = (open[word] ?? 0) & (requirement[word] ?? 0); rest !== 0; rest &= rest - 1) {
          options[count] = word * 32 + lowestBit(rest);
          priorities[count++] = priority;
        }
      }
    }
    let other = nextUnmet(requirements, unmet + 1, places, depth);
    for (; other < requirements.length; other = nextUnmet(requirements, other + 1, places, depth)) {
      const otherRequirement = setAt(requirements, other);
      for (let option = 0; option < count; option++) {
        if (has(otherRequirement, options[option] ?? 0))
          priorities[option] = (priorities[option] ?? 0) * PRIORITY_PER_REQUIREMENT;
      }
    }
    return count;
  }

  private placeShip(depth: number, place: PlaceId): void {
    const { classOfWord, conflicts } = this.constraints.placementIndex;
    const index = classOfWord[place >> 5] ?? 0;
    this.places[depth] = place;
    this.left[index] = (this.left[index] ?? 0) - 1;
    subtract(this.open, this.open, setAt(conflicts, place));
  }
}
