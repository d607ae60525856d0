import type { Cell } from '../cells.ts';
import { type Chart, cellsMarked } from '../chart.ts';
import { cluesOf } from '../odds/clues.ts';
import { chancesIn, type Effort, surveyOf } from '../odds/odds.ts';
import type { Random } from '../random.ts';
import type { Fleet } from '../ships.ts';
import { bestOf } from './choosing.ts';

const EFFORT: Effort = { steps: 3000, fleets: 300 };

export function admiral(chart: Chart, random: Random, _memory: readonly Fleet[]): Cell {
  const clues = cluesOf(chart);
  const chances = chancesIn(clues, surveyOf(clues, EFFORT, random));
  return random.pick(bestOf(cellsMarked(chart, 'unknown'), (cell) => chances[cell] ?? 0));
}
