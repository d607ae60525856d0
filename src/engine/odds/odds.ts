import type { Cell } from '../cells.ts';
import type { Chart } from '../chart.ts';
import { type Random, randomFor } from '../random.ts';
import { setAt } from './atlas.ts';
import { subtract } from './bits.ts';
import { type Clues, cluesOf } from './clues.ts';
import { countLayouts, type Tally } from './enumerate.ts';
import { sampleLayouts } from './sample.ts';

export interface Odds {
  /** By cell, its chance of holding a ship. Exactly 0 or 1 only where that is certain. */
  readonly chances: readonly number[];
  /** How many layouts fit the chart, on boards small enough to count them always. */
  readonly layouts: number | null;
}

/** The work allowed on a large board: steps of exact counting first, then sampled fleets. */
export interface Effort {
  readonly steps: number;
  readonly fleets: number;
}

export interface Survey extends Tally {
  readonly isExact: boolean;
}

const LARGEST_COUNTED_BOARD = 7;
const HEAT_MAP_EFFORT: Effort = { steps: 60_000, fleets: 2500 };
const PROOF_STEPS = 3000;
/** How near a sampled chance may come to 0 or 1 without proof. */
const DOUBT = 1e-4;

function isAlwaysCounted({ atlas }: Clues): boolean {
  return atlas.rules.size <= LARGEST_COUNTED_BOARD;
}

export function surveyOf(clues: Clues, { steps, fleets }: Effort, random: Random): Survey {
  const counted = countLayouts(clues, isAlwaysCounted(clues) ? Number.POSITIVE_INFINITY : steps);
  return { ...(counted ?? sampleLayouts(clues, fleets, random)), isExact: counted !== null };
}

/** By cell, the share of a tally's layouts with a ship afloat on it. */
export function chancesIn({ atlas }: Clues, { byPlace, total }: Tally): number[] {
  const weights = atlas.covering.map(() => 0);
  for (let place = 0; place < byPlace.length; place++) {
    const weight = byPlace[place] ?? 0;
    if (weight > 0)
      for (const cell of atlas.ships[place] ?? []) weights[cell] = (weights[cell] ?? 0) + weight;
  }
  return weights.map((weight) => (total > 0 ? weight / total : 0));
}

function isImpossible(clues: Clues): boolean {
  return countLayouts(clues, PROOF_STEPS)?.total === 0;
}

/** Sampling cannot tell "never" from "seldom", so a chance of 0 or 1 stands only if the opposite has no layout. */
function provenOrDoubted(clues: Clues, cell: Cell, chance: number): number {
  const onCell = setAt(clues.atlas.covering, cell);
  if (chance < DOUBT) return isImpossible({ ...clues, demands: [onCell, ...clues.demands] }) ? 0 : DOUBT;
  if (chance <= 1 - DOUBT) return chance;
  const open = clues.open.slice();
  subtract(open, open, onCell);
  return isImpossible({ ...clues, open }) ? 1 : 1 - DOUBT;
}

/** What a chart says of each cell, if every layout that fits it is as likely as any other. */
export function oddsOf(chart: Chart): Odds {
  const clues = cluesOf(chart);
  const survey = surveyOf(clues, HEAT_MAP_EFFORT, randomFor('', 'odds'));
  const chances = chancesIn(clues, survey).map((chance, cell) => {
    const mark = chart.marks[cell];
    if (mark !== 'unknown') return mark === 'hit' || mark === 'sunk' ? 1 : 0;
    return survey.isExact ? chance : provenOrDoubted(clues, cell, chance);
  });
  return { chances, layouts: isAlwaysCounted(clues) ? survey.total : null };
}
