import { allCells, type Cell, cellsAround } from './cells.ts';
import type { Rules } from './rules.ts';
import type { Ship } from './ships.ts';

/** `clear` is a cell that borders a sunk ship, where no other ship may lie. */
export type Mark = 'unknown' | 'water' | 'hit' | 'sunk' | 'clear';

/** A shot, and all that its shooter is told. */
export type Answer =
  | { readonly cell: Cell; readonly result: 'water'; readonly distance?: number }
  | { readonly cell: Cell; readonly result: 'hit' }
  | { readonly cell: Cell; readonly result: 'sunk'; readonly ship: Ship };

/** What a shooter knows of the other side's waters. It is built from answers alone, so it holds no secret. */
export interface Chart {
  readonly rules: Rules;
  readonly answers: readonly Answer[];
  readonly marks: readonly Mark[];
}

export function blankChart(rules: Rules): Chart {
  return { rules, answers: [], marks: allCells(rules.size).map(() => 'unknown') };
}

export function withAnswer({ rules, answers, marks: before }: Chart, answer: Answer): Chart {
  const marks = [...before];
  marks[answer.cell] = answer.result;
  if (answer.result === 'sunk') {
    for (const cell of answer.ship) marks[cell] = 'sunk';
    for (const cell of rules.shipsMayTouch ? [] : cellsAround(rules.size, answer.ship)) {
      if (marks[cell] === 'unknown') marks[cell] = 'clear';
    }
  }
  return { rules, answers: [...answers, answer], marks };
}

/** The chart before each shot, and last the final one. */
export function chartsLeadingTo({ rules, answers }: Chart): Chart[] {
  let chart = blankChart(rules);
  const charts = [chart];
  for (const answer of answers) {
    chart = withAnswer(chart, answer);
    charts.push(chart);
  }
  return charts;
}

export function cellsMarked({ marks }: Chart, mark: Mark): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < marks.length; cell++) if (marks[cell] === mark) cells.push(cell);
  return cells;
}

export function sunkShips({ answers }: Chart): Ship[] {
  return answers.filter((answer) => answer.result === 'sunk').map((answer) => answer.ship);
}

/** The lengths of the ships not known to be sunk, longest first. */
export function lengthsAfloat(chart: Chart): number[] {
  const afloat = [...chart.rules.fleet];
  for (const ship of sunkShips(chart)) afloat.splice(afloat.indexOf(ship.length), 1);
  return afloat;
}

export function hitCount({ marks }: Chart): number {
  return marks.filter((mark) => mark === 'hit' || mark === 'sunk').length;
}

export function fleetCellCount({ fleet }: Rules): number {
  return fleet.reduce((sum, length) => sum + length, 0);
}

export function isFleetSunk(chart: Chart): boolean {
  return hitCount(chart) === fleetCellCount(chart.rules);
}

/** The sonar's number on a cell, if it has one. */
export function distanceAt({ answers }: Chart, cell: Cell | null | undefined): number | undefined {
  const answer = answers.find((each) => each.cell === cell);
  return answer?.result === 'water' ? answer.distance : undefined;
}
