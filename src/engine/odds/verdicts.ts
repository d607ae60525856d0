import type { Cell } from '../sea/cells.ts';
import { type Answer, blankChart, type Chart, withAnswer } from '../sea/chart.ts';
import type { Odds } from './odds.ts';

/** One shot, judged only by what its shooter knew then. */
export interface Verdict {
  readonly answer: Answer;
  readonly chance: number;
  readonly best: { readonly cell: Cell; readonly chance: number };
  /** The share of the layouts still possible that its answer ruled out, where they can be counted. */
  readonly ruledOut: number | null;
}

/** The chart before each shot, and last the final one. */
export function chartsLeadingTo({ rules, answers }: Chart): Chart[] {
  let chart = blankChart(rules);
  const charts = [chart];
  for (const answer of answers) {
    chart = withAnswer(chart, answer);
    charts.push(chart);
  }
  return charts;
}

/** By cell, the chance that a shot there finds something new. */
export function openChances({ marks }: Chart, chances: readonly number[]): number[] {
  return chances.map((chance, cell) => (marks[cell] === 'unknown' ? chance : 0));
}

/** The likeliest cell. Among equals it is the one that was `fired` at. */
export function bestOf(chances: readonly number[], fired: Cell): Verdict['best'] {
  const most = Math.max(...chances);
  return { cell: chances[fired] === most ? fired : chances.indexOf(most), chance: most };
}

export function judge(chart: Chart, answer: Answer, before: Odds, after: Odds): Verdict {
  const chances = openChances(chart, before.chances);
  return {
    answer,
    chance: chances[answer.cell] ?? 0,
    best: bestOf(chances, answer.cell),
    ruledOut: before.layouts && after.layouts !== null ? 1 - after.layouts / before.layouts : null,
  };
}

/** Sampled odds are rough, and a hair's difference is no mistake. */
const NEARLY = 0.9;

export function isAmongBest({ chance, best }: Verdict): boolean {
  return chance >= best.chance * NEARLY;
}

export interface Reckoning {
  /** Running totals, from before the first shot. */
  readonly hits: readonly number[];
  readonly expected: readonly number[];
  readonly luck: 'lucky' | 'fair' | 'unlucky';
  readonly goodShots: number;
  /** The places, from 0, of the shots that could not have hit. */
  readonly hopeless: readonly number[];
}

export function reckon(verdicts: readonly Verdict[]): Reckoning {
  const running = (gain: (verdict: Verdict) => number): number[] => {
    const totals = [0];
    for (const verdict of verdicts) totals.push((totals.at(-1) ?? 0) + gain(verdict));
    return totals;
  };
  // A repeated hit on the LED board had no chance of finding anything, and finds nothing.
  const hits = running(({ answer, chance }) => Number(answer.result !== 'water' && chance > 0));
  const expected = running(({ chance }) => chance);
  const surplus = (hits.at(-1) ?? 0) - (expected.at(-1) ?? 0);
  // Half a standard deviation either way puts about a third of all games in each class.
  const margin = Math.sqrt(running(({ chance }) => chance * (1 - chance)).at(-1) ?? 0) / 2;
  return {
    hits,
    expected,
    luck: surplus > margin ? 'lucky' : surplus < -margin ? 'unlucky' : 'fair',
    goodShots: verdicts.filter(isAmongBest).length,
    hopeless: verdicts.flatMap(({ chance }, index) => (chance === 0 ? [index] : [])),
  };
}
