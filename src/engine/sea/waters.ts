import { type Attack, unknownUnder } from './attacks.ts';
import { type Cell, distanceBetween } from './cells.ts';
import { type Answer, blankChart, type Chart, type Report, withAnswer, withReport } from './chart.ts';
import type { Rules } from './rules.ts';
import type { Fleet } from './ships.ts';
import { footprintOf } from './weapons.ts';

/** A hidden fleet and the shots at it: the unit of every mode. */
export interface Waters {
  readonly fleet: Fleet;
  readonly chart: Chart;
}

export function hide(rules: Rules, fleet: Fleet): Waters {
  return { fleet, chart: blankChart(rules) };
}

function answerAt({ fleet, chart }: Waters, cell: Cell): Answer {
  const ship = fleet.find((candidate) => candidate.includes(cell));
  if (!ship) {
    const { hasSonar, size } = chart.rules;
    if (!hasSonar) return { cell, result: 'water' };
    return {
      cell,
      result: 'water',
      distance: Math.min(...fleet.flat().map((part) => distanceBetween(size, cell, part))),
    };
  }
  const sinks =
    !chart.rules.hidesSinkings && ship.every((part) => part === cell || chart.marks[part] === 'hit');
  return sinks ? { cell, result: 'sunk', ship } : { cell, result: 'hit' };
}

/** Each shell finds the marks of those before it, so a ship is sunk by the last of its cells. */
function answersTo({ fleet, chart: before }: Waters, cells: readonly Cell[]): Answer[] {
  let chart = before;
  return cells.map((cell) => {
    const answer = answerAt({ fleet, chart }, cell);
    chart = withAnswer(chart, answer);
    return answer;
  });
}

/** The water that a torpedo runs through is not shot at, so it gives no sonar number. */
function torpedoRun(waters: Waters, lane: readonly Cell[]): Answer[] {
  const answers = lane.map((cell) => answerAt(waters, cell));
  const strike = answers.findIndex(({ result }) => result !== 'water');
  return answers
    .slice(0, strike < 0 ? undefined : strike + 1)
    .map((answer) => (answer.result === 'water' ? { cell: answer.cell, result: 'water' } : answer));
}

/** What an attack finds. Whether it was allowed is for the game to say. */
export function reportOn(waters: Waters, attack: Attack): Report {
  const { fleet, chart } = waters;
  switch (attack.type) {
    case 'fire':
      return { answers: answersTo(waters, attack.cells) };
    case 'barrage':
      return { weapon: attack, answers: answersTo(waters, unknownUnder(chart, attack)) };
    case 'torpedo':
      return { weapon: attack, answers: torpedoRun(waters, unknownUnder(chart, attack)) };
    case 'radar': {
      const area = footprintOf(chart.rules, attack);
      return {
        weapon: attack,
        answers: [],
        count: fleet.flat().filter((cell) => area.includes(cell)).length,
      };
    }
  }
}

export function attacked(waters: Waters, attack: Attack): Waters {
  return { fleet: waters.fleet, chart: withReport(waters.chart, reportOn(waters, attack)) };
}
