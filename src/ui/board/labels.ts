import type { Cell } from '../../engine/cells.ts';
import type { Answer } from '../../engine/chart.ts';
import type { BoardId, BoardView } from '../../engine/view.ts';
import { words } from '../../i18n/words.ts';

export function describeAnswer(answer: Answer): string {
  const { states, distance } = words.value;
  return (
    states[answer.result] +
    (answer.result === 'water' && answer.distance ? `, ${distance(answer.distance)}` : '')
  );
}

export function describeCell(id: BoardId, { chart, ships }: BoardView, cell: Cell): string {
  const { states } = words.value;
  const mark = chart.marks[cell] ?? 'unknown';
  const miss = mark === 'water' && chart.answers.find((answer) => answer.cell === cell);
  if (miss) return describeAnswer(miss);
  if (mark !== 'unknown') return states[mark];
  if (ships.some((ship) => ship.includes(cell))) return states.ship;
  return id === 'own' ? states.empty : states.unknown;
}
