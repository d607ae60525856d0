import { type Cell, distanceBetween } from './cells.ts';
import { type Answer, blankChart, type Chart, withAnswer } from './chart.ts';
import type { Rules } from './rules.ts';
import type { Fleet } from './ships.ts';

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

/** Answers a shot. Whether the shot was allowed is for the game to say. */
export function shoot(waters: Waters, cell: Cell): { readonly waters: Waters; readonly answer: Answer } {
  const answer = answerAt(waters, cell);
  return { waters: { fleet: waters.fleet, chart: withAnswer(waters.chart, answer) }, answer };
}
