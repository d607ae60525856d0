import { type Random, randomFor } from '../random.ts';
import type { Cell } from '../sea/cells.ts';
import type { Chart } from '../sea/chart.ts';
import { isCrowded } from '../sea/packing.ts';
import { subtract } from './bits.ts';
import { type Clues, cluesOf } from './clues.ts';
import { countLayouts, MAX_STEPS, type Tally } from './enumerate.ts';
import { guessLayouts } from './guess.ts';
import { setAt } from './placement-index.ts';
import { sampleLayouts } from './sample.ts';

/**
 * Work limits: the `steps` of exact counting to try first, then the `fleets` to sample. Small boards always get
 * `MAX_STEPS`. Limits are counts and never times, so that a seed replays the same on any device.
 */
export interface Effort {
  readonly steps: number;
  readonly fleets: number;
}

export interface Survey extends Tally {
  readonly isExact: boolean;
}

const LARGEST_SMALL_BOARD = 7;
const HEAT_MAP_EFFORT: Effort = { steps: MAX_STEPS, fleets: 2500 };
/** On a crowded board, a sample with fewer layouts than this is less accurate than `approximateTally`. */
const FEWEST_IF_CROWDED = 30;
const PROOF_STEPS = 3000;
/** An estimated chance stays this far from 0 and 1 unless it is proved. */
const DOUBT = 1e-4;

function isSmallBoard({ placementIndex }: Clues): boolean {
  return placementIndex.rules.size <= LARGEST_SMALL_BOARD;
}

/** The exact tally, if the effort allows. */
export function countWithin(clues: Clues, { steps }: Effort): Tally | null {
  return countLayouts(clues, isSmallBoard(clues) ? MAX_STEPS : steps);
}

export function surveyOf(clues: Clues, effort: Effort, random: Random): Survey {
  const counted = countWithin(clues, effort);
  if (counted) return { ...counted, isExact: true };
  const sampled = sampleLayouts(clues, effort.fleets, random);
  const fewest = isCrowded(clues.placementIndex.rules) ? FEWEST_IF_CROWDED : 1;
  return { ...(sampled.drawn < fewest ? guessLayouts(clues) : sampled), isExact: false };
}

/** For each cell, the share of the tallied layouts that have a ship afloat on it. */
export function chancesIn({ placementIndex }: Clues, { byPlace, total }: Tally): number[] {
  const weights = placementIndex.covering.map(() => 0);
  for (let place = 0; place < byPlace.length; place++) {
    const weight = byPlace[place] ?? 0;
    if (weight > 0)
      for (const cell of placementIndex.ships[place] ?? []) weights[cell] = (weights[cell] ?? 0) + weight;
  }
  return weights.map((weight) => (total > 0 ? weight / total : 0));
}

function isImpossible(clues: Clues): boolean {
  return countLayouts(clues, PROOF_STEPS)?.total === 0;
}

/** Sampling cannot tell "never" from "rarely", so a chance is 0 or 1 only if a search finds no counterexample. */
function provenOrDoubted(clues: Clues, cell: Cell, chance: number): number {
  const onCell = setAt(clues.placementIndex.covering, cell);
  if (chance < DOUBT) return isImpossible({ ...clues, demands: [onCell, ...clues.demands] }) ? 0 : DOUBT;
  if (chance <= 1 - DOUBT) return chance;
  const open = clues.open.slice();
  subtract(open, open, onCell);
  return isImpossible({ ...clues, open }) ? 1 : 1 - DOUBT;
}

/**
 * For each cell, the chance that it holds a ship, assuming that all layouts that fit the chart are equally likely.
 * A chance is exactly 0 or 1 only when that is certain.
 */
export function oddsOf(chart: Chart): number[] {
  const clues = cluesOf(chart);
  const survey = surveyOf(clues, HEAT_MAP_EFFORT, randomFor('', 'odds'));
  return chancesIn(clues, survey).map((chance, cell) => {
    const mark = chart.marks[cell];
    if (mark !== 'unknown') return mark === 'hit' || mark === 'sunk' ? 1 : 0;
    return survey.isExact ? chance : provenOrDoubted(clues, cell, chance);
  });
}
