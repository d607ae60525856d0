import { type Attack, unknownUnder } from './attacks.ts';
import { type Cell, distanceBetween } from './cells.ts';
import type { Rules } from './rules.ts';
import type { Fleet } from './ships.ts';
import { type Answer, blankChart, type Chart, type Report, withAnswer, withReport } from './shot-chart.ts';
import { footprintOf } from './weapons.ts';

/** The full state of one board: the secret fleet, and the chart of the shots fired at it. */
export interface BoardState {
  readonly fleet: Fleet;
  readonly chart: Chart;
}

export function newBoard(rules: Rules, fleet: Fleet): BoardState {
  return { fleet, chart: blankChart(rules) };
}

function answerAt({ fleet, chart }: BoardState, cell: Cell): Answer {
  const ship = fleet.find((candidate) => candidate.includes(cell));
  if (!ship) {
    const { hasSonar, size } = chart.rules;
    if (!hasSonar) return { cell, result: 'water' };
    const distance = Math.min(...fleet.flat().map((part) => distanceBetween(size, cell, part)));
    return { cell, result: 'water', distance };
  }
  const sinks =
    !chart.rules.hidesSinkings && ship.every((part) => part === cell || chart.marks[part] === 'hit');
  return sinks ? { cell, result: 'sunk', ship } : { cell, result: 'hit' };
}

/** Each shell sees the marks of the shells before it, so only the last hit on a ship is answered as sunk. */
function answersTo({ fleet, chart: before }: BoardState, cells: readonly Cell[]): Answer[] {
  let chart = before;
  return cells.map((cell, index) => {
    const answer = answerAt({ fleet, chart }, cell);
    if (index < cells.length - 1) chart = withAnswer(chart, answer);
    return answer;
  });
}

/** A torpedo stops at its first hit. The water that it crosses gives no sonar distance. */
function torpedoRun(board: BoardState, lane: readonly Cell[]): Answer[] {
  const answers = lane.map((cell) => answerAt(board, cell));
  const strike = answers.findIndex(({ result }) => result !== 'water');
  return answers
    .slice(0, strike < 0 ? undefined : strike + 1)
    .map((answer) => (answer.result === 'water' ? { cell: answer.cell, result: 'water' } : answer));
}

/** The result of an attack. The caller must check that the attack is legal. */
export function reportOn(board: BoardState, attack: Attack): Report {
  const { fleet, chart } = board;
  switch (attack.type) {
    case 'fire':
      return { answers: answersTo(board, attack.cells) };
    case 'barrage':
      return { weapon: attack, answers: answersTo(board, unknownUnder(chart, attack)) };
    case 'torpedo':
      return { weapon: attack, answers: torpedoRun(board, unknownUnder(chart, attack)) };
    case 'radar': {
      const area = footprintOf(chart.rules, attack);
      const count = fleet.flat().filter((cell) => area.includes(cell)).length;
      return { weapon: attack, answers: [], count };
    }
  }
}

export function afterAttack(board: BoardState, attack: Attack): BoardState {
  return { fleet: board.fleet, chart: withReport(board.chart, reportOn(board, attack)) };
}
