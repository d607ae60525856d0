import type { Cell } from '../../../engine/board/cells.ts';
import { placesLeft } from '../../../engine/board/deductions.ts';
import { type Chart, cellsMarked } from '../../../engine/board/shot-chart.ts';
import { followUpCells } from '../../../engine/bots/cells-next-to-hits.ts';
import { bestOf } from '../../../engine/bots/pick-best.ts';

export type Step = 'first' | 'water' | 'hit' | 'beside' | 'line';

export function nextStep(chart: Chart): { readonly step: Step; readonly cells: readonly Cell[] } {
  const finishing = followUpCells(chart);
  const latest = chart.answers.at(-1);
  if (finishing.length > 0) {
    const step = cellsMarked(chart, 'hit').length > 1 ? 'line' : latest?.result === 'hit' ? 'hit' : 'beside';
    return { step, cells: finishing };
  }
  const places = placesLeft(chart);
  const roomAt = (cell: Cell): number => places.filter((ship) => ship.includes(cell)).length;
  return { step: latest ? 'water' : 'first', cells: bestOf(cellsMarked(chart, 'unknown'), roomAt) };
}
