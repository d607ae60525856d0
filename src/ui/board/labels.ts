import type { Cell } from '../../engine/cells.ts';
import type { Answer } from '../../engine/chart.ts';
import type { BoardId, BoardView } from '../../engine/view.ts';
import { words } from '../../i18n/words.ts';

export function describeAnswer(answer: Answer): string {
  return words.value.states[answer.result];
}

export function describeCell(id: BoardId, { chart, ships }: BoardView, cell: Cell): string {
  const { states } = words.value;
  const mark = chart.marks[cell] ?? 'unknown';
  if (mark !== 'unknown') return states[mark];
  if (ships.some((ship) => ship.includes(cell))) return states.ship;
  return id === 'own' ? states.empty : states.unknown;
}
