import type { Cell } from '../cells.ts';
import type { Chart } from '../chart.ts';
import { oddsOf } from '../odds/odds.ts';
import { randomFor } from '../random.ts';
import { admiral } from './admiral.ts';

export type HintReason = 'certain' | 'finish' | 'likeliest' | 'informative' | 'safest';

export interface Hint {
  readonly cell: Cell;
  readonly chances: readonly number[];
  readonly reason: HintReason;
}

export function hintFor(chart: Chart, _attemptsLeft?: number): Hint {
  const { chances } = oddsOf(chart);
  const cell = admiral(chart, randomFor('', 'hint'), []);
  return { cell, chances, reason: chances[cell] === 1 ? 'certain' : 'likeliest' };
}
