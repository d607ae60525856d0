import type { BoardId, BoardView } from '../../engine/match/view.ts';
import type { Cell } from '../../engine/sea/cells.ts';
import { type Answer, distanceAt } from '../../engine/sea/chart.ts';
import { formatChance, nameOfShip, words } from '../../i18n/words.ts';
import type { Aids } from '../../play/aids.ts';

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
  if (answer.result === 'sunk') return `${states.sunk}, ${nameOfShip(answer.ship.length)}`;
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
  const unfired = ships.some((ship) => ship.includes(cell))
    ? 'ship'
    : id === 'own' && ships.length > 0
      ? 'empty'
      : 'unknown';
  const mark = known === 'unknown' ? unfired : known;
  return { state: words.value.states[mark], mark };
}

/** A face with what the aids add to it. `picked` stands out in place of the best cell. */
export function aided(
  face: Face,
  { ruledOut, pencilled, clue, heat }: Aids,
  cell: Cell,
  picked: Cell | null,
): Face {
  const { states } = words.value;
  const [isRuledOut, isPencilled] = [ruledOut.includes(cell), pencilled.includes(cell)];
  const chance = heat?.chances[cell] ? formatChance(heat.chances[cell]) : undefined;
  const isLit = clue.zone.includes(cell) || clue.marks.includes(cell);
  return {
    state: [face.state, isRuledOut && states.ruledOut, isPencilled && states.marked, chance]
      .filter(Boolean)
      .join(', '),
    mark: isRuledOut ? 'ruled-out' : face.mark,
    figure: chance ?? (isPencilled ? '///' : face.figure),
    accent: cell === (picked ?? heat?.cell) ? 'picked' : isLit ? 'lit' : face.accent,
  };
}
