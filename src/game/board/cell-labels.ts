import type { Cell } from '../../engine/board/cells.ts';
import { type Answer, distanceAt, type Report, resultOf } from '../../engine/board/shot-chart.ts';
import type { BoardId, BoardView } from '../../engine/match/view.ts';
import { formatChance, nameOfShip } from '../../i18n/format.ts';
import { words } from '../../i18n/words.ts';
import type { Aids } from '../aids/aids.ts';

/** Describes a cell for screen readers, and for the plain board that is shown without the canvas. */
export interface CellLabel {
  readonly state: string;
  /** The style sheet's name for the state. */
  readonly mark: string;
  readonly figure?: string | number | undefined;
  readonly accent?: 'picked' | 'lit' | undefined;
}

function describeAnswer(answer: Answer): string {
  const { states, distance } = words.value;
  if (answer.result === 'sunk') return `${states.sunk}, ${nameOfShip(answer.ship.length)}`;
  return (
    states[answer.result] +
    (answer.result === 'water' && answer.distance ? `, ${distance(answer.distance)}` : '')
  );
}

/** The result of a turn. Of several shells, only the hits and sonar pings are listed, each with its cell. */
export function describeReport(report: Report, nameOf: (cell: Cell) => string): string {
  const { answers, weapon, count } = report;
  if (count !== undefined) return words.value.weapons.counted(count);
  const listed = answers.filter((answer) => answer.result !== 'water' || answer.distance);
  if (!weapon && answers.length === 1) return answers.map(describeAnswer).join();
  if (listed.length === 0) return words.value.states[resultOf(report)];
  return listed.map((answer) => `${nameOf(answer.cell)} ${describeAnswer(answer)}`).join('; ');
}

/** A radar's count is added to the label of its centre cell. */
export function seaCellLabel(id: BoardId, board: BoardView, cell: Cell): CellLabel {
  const label = markedCellLabel(id, board, cell);
  const scan = board.chart.reports.find(({ weapon }) => weapon?.type === 'radar' && weapon.cell === cell);
  if (!scan) return label;
  const state = `${label.state}, ${words.value.weapons.names.radar} ${scan.count}`;
  return { ...label, state, figure: label.figure ?? `[${scan.count}]` };
}

/** Marks a cell that is picked for the salvo, or that the selected weapon covers. */
export function withTargeted(label: CellLabel, isTargeted: boolean): CellLabel {
  return isTargeted
    ? { ...label, state: `${label.state}, ${words.value.states.targeted}`, accent: 'picked' }
    : label;
}

/** The tutorial says to tap a lit cell, so a screen reader has to say which cells are lit. */
export function withLit(label: CellLabel, isLit: boolean): CellLabel {
  return isLit ? { ...label, state: `${label.state}, ${words.value.states.lit}` } : label;
}

function markedCellLabel(id: BoardId, { chart, ships }: BoardView, cell: Cell): CellLabel {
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

/** Adds the aids to a label. If a cell is `picked`, it is highlighted in place of the best cell. */
export function withAids(
  label: CellLabel,
  { ruledOut, pencilled, clue, heat }: Aids,
  cell: Cell,
  picked: Cell | null,
): CellLabel {
  const { states } = words.value;
  const [isRuledOut, isPencilled] = [ruledOut.includes(cell), pencilled.includes(cell)];
  const chance = heat?.chances[cell] ? formatChance(heat.chances[cell]) : undefined;
  const isLit = clue.zone.includes(cell) || clue.marks.includes(cell);
  return {
    state: [label.state, isRuledOut && states.ruledOut, isPencilled && states.marked, chance]
      .filter(Boolean)
      .join(', '),
    mark: isRuledOut ? 'ruled-out' : label.mark,
    figure: chance ?? (isPencilled ? '///' : label.figure),
    accent: cell === (picked ?? heat?.cell) ? 'picked' : isLit ? 'lit' : label.accent,
  };
}
