// What a player can deduce from a chart, one clue at a time. The odds combine all clues, and can prove more.
import { allCells, type Cell, cellsAround, distanceBetween } from './cells.ts';
import { possibleShips, type Ship } from './ships.ts';
import { type Chart, cellsMarked, lengthsAfloat } from './shot-chart.ts';
import { footprintOf } from './weapons.ts';

/** A miss with sonar. The nearest ship cell, sunk or not, is `distance` steps away. */
export interface Ping {
  readonly cell: Cell;
  readonly distance: number;
}

export interface Ring extends Ping {
  /** The cells at that distance that could hold a ship. If a known ship explains the ping, its cells instead. */
  readonly cells: readonly Cell[];
  readonly explainedBy: 'hit' | 'sunk' | undefined;
}

/** A radar's result. `unfound` is its count minus the hit and sunk cells in its area. */
export interface Scan {
  readonly cell: Cell;
  readonly area: readonly Cell[];
  readonly count: number;
  readonly unfound: number;
}

export function scansOf({ rules, reports, marks }: Chart): Scan[] {
  return reports.flatMap(({ weapon, count = 0 }) => {
    if (weapon?.type !== 'radar') return [];
    const area = footprintOf(rules, weapon);
    const found = area.filter((cell) => marks[cell] === 'hit' || marks[cell] === 'sunk');
    return [{ cell: weapon.cell, area, count, unfound: count - found.length }];
  });
}

export function pingsOf({ answers }: Chart): Ping[] {
  return answers.flatMap((answer) =>
    answer.result === 'water' && answer.distance ? [{ cell: answer.cell, distance: answer.distance }] : [],
  );
}

export function isInside(size: number, ping: Ping, cell: Cell): boolean {
  return distanceBetween(size, ping.cell, cell) < ping.distance;
}

export function cellsAtDistance(size: number, { cell: centre, distance }: Ping): Cell[] {
  return allCells(size).filter((cell) => distanceBetween(size, centre, cell) === distance);
}

/** The unknown cells that must be empty: those inside a ping's ring, or under a radar with nothing left to find. */
export function ruledOut(chart: Chart): Cell[] {
  const pings = pingsOf(chart);
  const swept = scansOf(chart).flatMap(({ area, unfound }) => (unfound === 0 ? area : []));
  return cellsMarked(chart, 'unknown').filter(
    (cell) => swept.includes(cell) || pings.some((ping) => isInside(chart.rules.size, ping, cell)),
  );
}

/** Whether this ship would touch the hit cell without covering it. */
function touches(size: number, ship: Ship, hit: Cell): boolean {
  return !ship.includes(hit) && cellsAround(size, [hit]).some((cell) => ship.includes(cell));
}

/** Every place where a ship afloat could lie, when each ship is considered alone. */
export function placesLeft(chart: Chart): Ship[] {
  const { marks, rules } = chart;
  const empty = new Set(ruledOut(chart));
  const hitsToAvoid = rules.shipsMayTouch ? [] : cellsMarked(chart, 'hit');
  return [...new Set(lengthsAfloat(chart))]
    .flatMap((length) => possibleShips(rules.size, length))
    .filter(
      (ship) =>
        ship.every((cell) => marks[cell] === 'hit' || (marks[cell] === 'unknown' && !empty.has(cell))) &&
        (rules.hidesSinkings || ship.some((cell) => marks[cell] === 'unknown')) &&
        !hitsToAvoid.some((hit) => touches(rules.size, ship, hit)),
    );
}

/** The ring of each ping, oldest first. */
export function ringsOf(chart: Chart): Ring[] {
  const pings = pingsOf(chart);
  const possible = new Set(pings.length > 0 ? placesLeft(chart).flat() : []);
  return pings.map((ping) => {
    const around = cellsAtDistance(chart.rules.size, ping);
    const explainedBy = (['sunk', 'hit'] as const).find((mark) =>
      around.some((cell) => chart.marks[cell] === mark),
    );
    const cells = around.filter((cell) =>
      explainedBy ? chart.marks[cell] === explainedBy : possible.has(cell),
    );
    return { ...ping, cells, explainedBy };
  });
}
