import type { Cell } from '../board/cells.ts';
import { isCrowded } from '../board/packing-search.ts';
import type { Chart } from '../board/shot-chart.ts';
import { type Random, randomFor } from '../random.ts';
import { approximateTally } from './approximate.ts';
import { subtract } from './bit-set.ts';
import { type Constraints, constraintsOf } from './constraints.ts';
import { countLayouts, MAX_STEPS, type Tally } from './enumerate.ts';
import { setAt } from './placement-index.ts';
import { sampleLayouts } from './sampled-odds.ts';

/**
 * Work limits: the `steps` of exact counting to try first, then the `fleets` to sample. Small boards always get
 * `MAX_STEPS`. Limits are counts and never times, so that a seed replays the same on any device.
 */
export interface Effort {
  readonly steps: number;
  readonly fleets: number;
}

interface Estimate extends Tally {
  readonly isExact: boolean;
}

const MAX_SMALL_BOARD_SIZE = 7;
export const MOVE_EFFORT: Effort = { steps: 3000, fleets: 400 };
const HEAT_MAP_EFFORT: Effort = { steps: MAX_STEPS, fleets: 2500 };
/** On a crowded board, a sample with fewer layouts than this is less accurate than `approximateTally`. */
const MIN_CROWDED_SAMPLE = 30;
const PROOF_STEPS = 3000;
/** An estimated chance stays this far from 0 and 1 unless it is proved. */
const EPSILON = 1e-4;

/** The exact tally, if the effort allows. */
export function countWithin(constraints: Constraints, { steps }: Effort): Tally | null {
  const isSmallBoard = constraints.placementIndex.rules.size <= MAX_SMALL_BOARD_SIZE;
  return countLayouts(constraints, isSmallBoard ? MAX_STEPS : steps);
}

export function estimateTally(constraints: Constraints, effort: Effort, random: Random): Estimate {
  const counted = countWithin(constraints, effort);
  if (counted) return { ...counted, isExact: true };
  const sampled = sampleLayouts(constraints, effort.fleets, random);
  const minDrawn = isCrowded(constraints.placementIndex.rules) ? MIN_CROWDED_SAMPLE : 1;
  return { ...(sampled.drawn < minDrawn ? approximateTally(constraints) : sampled), isExact: false };
}

/** For each cell, the share of the tallied layouts that have a ship afloat on it. */
export function chancesIn({ placementIndex }: Constraints, { byPlace, total }: Tally): number[] {
  const weights = placementIndex.covering.map(() => 0);
  for (let place = 0; place < byPlace.length; place++) {
    const weight = byPlace[place] ?? 0;
    if (weight > 0)
      for (const cell of placementIndex.ships[place] ?? []) weights[cell] = (weights[cell] ?? 0) + weight;
  }
  return weights.map((weight) => (total > 0 ? weight / total : 0));
}

function isImpossible(constraints: Constraints): boolean {
  return countLayouts(constraints, PROOF_STEPS)?.total === 0;
}

/** Sampling cannot tell "never" from "rarely", so a chance is 0 or 1 only if a search finds no counterexample. */
function provenOrClamped(constraints: Constraints, cell: Cell, chance: number): number {
  const onCell = setAt(constraints.placementIndex.covering, cell);
  if (chance < EPSILON)
    return isImpossible({ ...constraints, requirements: [onCell, ...constraints.requirements] })
      ? 0
      : EPSILON;
  if (chance <= 1 - EPSILON) return chance;
  const open = constraints.open.slice();
  subtract(open, open, onCell);
  return isImpossible({ ...constraints, open }) ? 1 : 1 - EPSILON;
}

/**
 * For each cell, the chance that it holds a ship, assuming that all layouts that fit the chart are equally likely.
 * A chance is exactly 0 or 1 only when that is certain.
 */
export function oddsOf(chart: Chart): number[] {
  const constraints = constraintsOf(chart);
  const estimate = estimateTally(constraints, HEAT_MAP_EFFORT, randomFor('', 'odds'));
  return chancesIn(constraints, estimate).map((chance, cell) => {
    const mark = chart.marks[cell];
    if (mark !== 'unknown') return mark === 'hit' || mark === 'sunk' ? 1 : 0;
    return estimate.isExact ? chance : provenOrClamped(constraints, cell, chance);
  });
}
