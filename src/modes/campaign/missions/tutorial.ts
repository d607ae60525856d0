import { bestOf } from '../../../engine/bots/choosing.ts';
import { finishingCells } from '../../../engine/bots/finishing.ts';
import type { Cell } from '../../../engine/sea/cells.ts';
import { type Chart, cellsMarked } from '../../../engine/sea/chart.ts';
import { placesLeft } from '../../../engine/sea/reading.ts';

export type Step = 'first' | 'water' | 'hit' | 'beside' | 'line';

/** What a newcomer should be told now, and the cells to light. */
export function nextStep(chart: Chart): { readonly step: Step; readonly cells: readonly Cell[] } {
  const finishing = finishingCells(chart);
  const latest = chart.answers.at(-1);
  if (finishing.length > 0) {
    const step = cellsMarked(chart, 'hit').length > 1 ? 'line' : latest?.result === 'hit' ? 'hit' : 'beside';
    return { step, cells: finishing };
  }
  const places = placesLeft(chart);
  const roomAt = (cell: Cell): number => places.filter((ship) => ship.includes(cell)).length;
  return { step: latest ? 'water' : 'first', cells: bestOf(cellsMarked(chart, 'unknown'), roomAt) };
}
