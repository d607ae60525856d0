import type { Random } from '../random.ts';
import { required } from '../result.ts';
import { type Bits, countIn, has, lowestBit, memberAt, remove, subtract } from './bits.ts';
import { type Clues, nextUnmet } from './clues.ts';
import { type Place, setAt } from './placement-index.ts';

import { narrow, restOf } from './radar-constraints.ts';

/** A place that meets one more requirement leaves another ship free, so it is in about this many times more layouts. */
const PULL_OF_A_DEMAND = 12;
const FRACTIONS = 2 ** 30;

/**
 * Draws random layouts by following one random branch of the tree that `visitLayouts` walks in full. Each draw is
 * weighted by the inverse of its probability, so the weighted draws are uniform (importance sampling).
 */
export class LayoutDrawer {
  /** The places of the latest draw. */
  readonly places: Int16Array;
  private readonly open: Bits;
  private readonly left: Int8Array;
  private readonly options: Int16Array;
  private readonly pulls: Float64Array;

  constructor(
    private readonly clues: Clues,
    private readonly random: Random,
  ) {
    this.places = new Int16Array(clues.shipCount);
    this.open = clues.open.slice();
    this.left = new Int8Array(clues.afloat.length);
    this.options = new Int16Array(clues.placementIndex.ships.length);
    this.pulls = new Float64Array(clues.placementIndex.ships.length);
  }

  /** Returns the draw's weight, or 0 for a dead end. */
  draw(): number {
    const { demands, radarConstraints, shipCount } = this.clues;
    this.open.set(this.clues.open);
    this.left.set(this.clues.afloat);
    let weight = 1;
    let unmet = 0;
    for (let depth = 0; depth < shipCount && weight > 0; depth++) {
      narrow(this.open, radarConstraints, this.places, depth, depth + 1 === shipCount);
      const demand = demands[unmet] ?? this.unfilledQuota(depth);
      weight *= demand ? this.meetDemand(depth, demand, unmet) : this.placeFreely(depth);
      unmet = nextUnmet(demands, unmet, this.places, depth + 1);
    }
    return unmet < demands.length ? 0 : weight;
  }

  /** The places under the first radar whose count the ships placed so far do not reach. */
  private unfilledQuota(depth: number): Bits | undefined {
    return this.clues.radarConstraints.find((constraint) => restOf(constraint, this.places, depth) > 0)
      ?.over[0];
  }

  private placeFreely(depth: number): number {
    let index = 0;
    while (this.left[index] === 0) index++;
    const shipClass = required(this.clues.placementIndex.classes[index], 'class of a ship');
    const choices = countIn(this.open, shipClass);
    if (choices === 0) return 0;
    // Ships of equal length give the same layout in any order, so divide by the number left to place.
    const weight = choices / (this.left[index] ?? 1);
    this.settle(depth, memberAt(this.open, shipClass, this.random.below(choices)));
    return weight;
  }

  private meetDemand(depth: number, demand: Bits, unmet: number): number {
    const { options, pulls } = this;
    const count = this.listOptions(depth, demand, unmet);
    if (count === 0) return 0;
    let total = 0;
    for (let option = 0; option < count; option++) total += pulls[option] ?? 0;
    let rest = (total * this.random.below(FRACTIONS)) / FRACTIONS;
    let chosen = 0;
    for (; chosen < count - 1 && rest >= (pulls[chosen] ?? 0); chosen++) {
      rest -= pulls[chosen] ?? 0;
      remove(this.open, options[chosen] ?? 0);
    }
    this.settle(depth, options[chosen] ?? 0);
    return total / (pulls[chosen] ?? 1);
  }

  /** Fills `options` with the places that meet a requirement, and `priorities` with their estimated shares. */
  private listOptions(depth: number, demand: Bits, unmet: number): number {
    const { placementIndex, demands } = this.clues;
    const { open, options, pulls, places } = this;

    let count = 0;
    for (let index = 0; index < placementIndex.classes.length; index++) {
      const shipClass = required(placementIndex.classes[index], 'class of a ship');
      const ships = this.left[index] ?? 0;
      if (ships === 0) continue;
      const pull = ships / countIn(open, shipClass);
      for (let word = shipClass.from; word < shipClass.to; word++) {
        for (let rest = (open[word] ?? 0) & (demand[word] ?? 0); rest !== 0; rest &= rest - 1) {
          options[count] = word * 32 + lowestBit(rest);
          pulls[count++] = pull;
        }
      }
    }
    let other = nextUnmet(demands, unmet + 1, places, depth);
    for (; other < demands.length; other = nextUnmet(demands, other + 1, places, depth)) {
      const otherDemand = setAt(demands, other);
      for (let option = 0; option < count; option++) {
        if (has(otherDemand, options[option] ?? 0)) pulls[option] = (pulls[option] ?? 0) * PULL_OF_A_DEMAND;
      }
    }
    return count;
  }

  private settle(depth: number, place: Place): void {
    const { classOfWord, conflicts } = this.clues.placementIndex;
    const index = classOfWord[place >> 5] ?? 0;
    this.places[depth] = place;
    this.left[index] = (this.left[index] ?? 0) - 1;
    subtract(this.open, this.open, setAt(conflicts, place));
  }
}
