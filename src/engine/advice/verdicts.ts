import type { Cell } from '../sea/cells.ts';
import type { Chart } from '../sea/chart.ts';
import type { Hint } from './hint.ts';
import { type Reason, reasonAgainst } from './reasons.ts';

/** From a shot that could not miss to one that could not hit. */
export type Grade = 'sure' | 'best' | 'fair' | 'weak' | 'wasted';

/** One shot, judged only by what its shooter knew then. */
export interface Verdict {
  readonly cell: Cell;
  readonly chance: number;
  readonly grade: Grade;
  readonly hint: Hint;
  /** The proof that it was wasted, or else what spoke for the hint. */
  readonly reason: Reason;
}

/** Sampled odds are rough, and a hair's difference is no mistake. */
const NEARLY = 0.9;
/** A weak shot has less than this worth, and gives away at least this much of a hit. */
const WEAK = { worth: 0.5, loss: 0.1 } as const;

/** How much less likely to hit a shot was than the hint. */
export function lossOf({ chance, hint }: Pick<Verdict, 'chance' | 'hint'>): number {
  return (hint.chances[hint.cell] ?? 0) - chance;
}

function gradeOf(hint: Hint, cell: Cell): Grade {
  const [chance = 0, worth = 0] = [hint.chances[cell], hint.worth[cell]];
  if (chance === 0) return 'wasted';
  if (chance === 1) return 'sure';
  if (worth >= NEARLY) return 'best';
  return worth < WEAK.worth && lossOf({ chance, hint }) >= WEAK.loss ? 'weak' : 'fair';
}

export function judge(chart: Chart, hint: Hint, cell: Cell): Verdict {
  const grade = gradeOf(hint, cell);
  const reason = grade === 'wasted' ? reasonAgainst(chart, cell) : hint.reason;
  return { cell, chance: hint.chances[cell] ?? 0, grade, hint, reason };
}

export function isGood({ grade }: Verdict): boolean {
  return grade === 'sure' || grade === 'best';
}

export function isMistake({ grade }: Verdict): boolean {
  return grade === 'weak' || grade === 'wasted';
}
