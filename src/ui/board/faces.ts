import type { BoardId, BoardView } from '../../engine/match/view.ts';
import type { Cell } from '../../engine/sea/cells.ts';
import { type Answer, distanceAt } from '../../engine/sea/chart.ts';
import { words } from '../../i18n/words.ts';

/** All that a cell tells: in words for its label, and for the plain board that stands in for the canvas. */
export interface Face {
  readonly state: string;
  /** The style sheet's name for the state. */
  readonly mark: string;
  readonly figure?: string | number | undefined;
  readonly accent?: 'picked' | 'lit' | undefined;
}

export function describeAnswer(answer: Answer): string {
  const { states, distance } = words.value;
  return (
    states[answer.result] +
    (answer.result === 'water' && answer.distance ? `, ${distance(answer.distance)}` : '')
  );
}

export function seaFace(id: BoardId, { chart, ships }: BoardView, cell: Cell): Face {
  const distance = distanceAt(chart, cell);
  if (distance)
    return { state: describeAnswer({ cell, result: 'water', distance }), mark: 'water', figure: distance };
  const known = chart.marks[cell] ?? 'unknown';
  const unfired = ships.some((ship) => ship.includes(cell)) ? 'ship' : id === 'own' ? 'empty' : 'unknown';
  const mark = known === 'unknown' ? unfired : known;
  return { state: words.value.states[mark], mark };
}
