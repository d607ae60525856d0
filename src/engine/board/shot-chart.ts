import { allCells, type Cell, cellsAround } from './cells.ts';
import { isLand, type Rules, type Stock, type Weapon } from './rules.ts';
import type { Ship } from './ships.ts';
import { footprintOf, type WeaponUse } from './weapons.ts';

/** `clear` means known to be empty without a shot: the cell borders a wreck, or a radar counted 0 there. */
export type Mark = 'unknown' | 'water' | 'hit' | 'sunk' | 'clear' | 'land';

/** One shot's cell, and everything that the shooter learns from it. */
export type Answer =
  | { readonly cell: Cell; readonly result: 'water'; readonly distance?: number }
  | { readonly cell: Cell; readonly result: 'hit' }
  | { readonly cell: Cell; readonly result: 'sunk'; readonly ship: Ship };

/** Everything that the shooter learns from one attack: an answer for each shot, or a radar's count. */
export interface Report {
  /** In the order that the shots land. */
  readonly answers: readonly Answer[];
  readonly weapon?: WeaponUse;
  /** The number of ship cells in a radar's area, including hit and sunk ones. */
  readonly count?: number;
}

/** What a shooter knows about the opponent's board. It is built only from reports, so it holds no secret. */
export interface Chart {
  readonly rules: Rules;
  readonly reports: readonly Report[];
  /** The answers of all the reports, in one list. */
  readonly answers: readonly Answer[];
  readonly marks: readonly Mark[];
}

export function blankChart(rules: Rules): Chart {
  const marks = allCells(rules.size).map((cell) => (isLand(rules, cell) ? 'land' : 'unknown'));
  return { rules, reports: [], answers: [], marks };
}

/** The chart in mid-turn, after one more shot has landed. The cells around a new wreck are not marked yet. */
export function withAnswer(chart: Chart, answer: Answer): Chart {
  const marks = [...chart.marks];
  for (const cell of answer.result === 'sunk' ? answer.ship : [answer.cell]) marks[cell] = answer.result;
  return { rules: chart.rules, reports: chart.reports, answers: [...chart.answers, answer], marks };
}

function clearedBy(rules: Rules, { answers, weapon, count }: Report): Cell[] {
  if (weapon && count === 0) return footprintOf(rules, weapon);
  if (rules.shipsMayTouch) return [];
  return answers.flatMap((answer) => (answer.result === 'sunk' ? cellsAround(rules.size, answer.ship) : []));
}

export function withReport(before: Chart, report: Report): Chart {
  const { rules, reports, answers, marks: landed } = report.answers.reduce(withAnswer, before);
  const cleared = clearedBy(rules, report);
  if (cleared.length === 0) return { rules, reports: [...reports, report], answers, marks: landed };
  const marks = [...landed];
  for (const cell of cleared) if (marks[cell] === 'unknown') marks[cell] = 'clear';
  return { rules, reports: [...reports, report], answers, marks };
}

/** The chart before each turn, followed by the final chart. */
export function chartsLeadingTo({ rules, reports }: Chart): Chart[] {
  let chart = blankChart(rules);
  const charts = [chart];
  for (const report of reports) {
    chart = withReport(chart, report);
    charts.push(chart);
  }
  return charts;
}

export function stockLeft({ rules, reports }: Chart): Stock {
  const left = (type: Weapon): number =>
    (rules.weapons?.[type] ?? 0) - reports.filter(({ weapon }) => weapon?.type === type).length;
  return { radar: left('radar'), torpedo: left('torpedo'), barrage: left('barrage') };
}

/** The strongest result of a turn: sunk, then hit, then water. A radar counts as water. */
export function resultOf({ answers }: Report): Answer['result'] {
  return (
    (['sunk', 'hit'] as const).find((strongest) => answers.some(({ result }) => result === strongest)) ??
    'water'
  );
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

/** Whether a fleet of several ships has only one left. */
export function isDownToOne(chart: Chart): boolean {
  return chart.rules.fleet.length > 1 && lengthsAfloat(chart).length === 1;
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
