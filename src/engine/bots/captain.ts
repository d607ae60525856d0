import { unknownUnder, usesLeft } from '../board/attacks.ts';
import { type Cell, distanceBetween, positionOf } from '../board/cells.ts';
import { type Ping, pingsOf, scansOf } from '../board/deductions.ts';
import { type Chart, cellsMarked } from '../board/shot-chart.ts';
import type { WeaponUse } from '../board/weapons.ts';
import type { Random } from '../random.ts';
import { followUpCells } from './cells-next-to-hits.ts';
import { preferring } from './pick-best.ts';

/** Prefers cells that no ping rules out. Among those, prefers the latest ring that no known ship explains. */
function followingPings(chart: Chart, cells: readonly Cell[]): readonly Cell[] {
  const { size, hasSonar } = chart.rules;
  if (!hasSonar) return cells;
  const pings = pingsOf(chart);
  const beyondRing = (ping: Ping, cell: Cell): number =>
    distanceBetween(size, ping.cell, cell) - ping.distance;
  const found = [...cellsMarked(chart, 'hit'), ...cellsMarked(chart, 'sunk')];
  const latest = pings.findLast((ping) => found.every((cell) => beyondRing(ping, cell) > 0));
  const possible = preferring(cells, (cell) => pings.every((ping) => beyondRing(ping, cell) >= 0));
  return latest ? preferring(possible, (cell) => beyondRing(latest, cell) === 0) : possible;
}

/** The open cells under any radar that counted more ship cells than have been found. */
function radarContacts(chart: Chart): Cell[] {
  const counted = scansOf(chart).flatMap(({ area, unfound }) => (unfound > 0 ? area : []));
  return cellsMarked(chart, 'unknown').filter((cell) => counted.includes(cell));
}

/** The open cells on diagonals lined up with the first shot, spaced so that the shortest ship must cross one. */
function huntingCells(chart: Chart): readonly Cell[] {
  const { size, fleet } = chart.rules;
  const open = cellsMarked(chart, 'unknown');
  const [first] = chart.answers;
  if (!first) return open;
  const spacing = Math.min(...fleet);
  const diagonalOf = (cell: Cell): number => {
    const { row, col } = positionOf(size, cell);
    return (row + col) % spacing;
  };
  return preferring(open, (cell) => diagonalOf(cell) === diagonalOf(first.cell));
}

/** Plays like a careful person: finishes a ship once it is hit, searches in a pattern, and follows the sonar. */
export function captain(chart: Chart, random: Random): Cell {
  const leads = [followUpCells(chart), radarContacts(chart)].find((cells) => cells.length > 0);
  return random.pick(followingPings(chart, leads ?? huntingCells(chart)));
}

/** A weapon is well aimed if it covers this share of the unknown cells that its best aim would cover. */
const MIN_COVERAGE = 0.75;

/** With no hit or radar count to follow, uses a weapon if it covers more unknown cells than the shells would. */
export function captainWeapon(chart: Chart, random: Random, shells: number): WeaponUse | undefined {
  if (followUpCells(chart).length + radarContacts(chart).length > 0) return undefined;
  const uses = usesLeft(chart).map((use) => ({ use, reach: unknownUnder(chart, use).length }));
  const maxReachOf = (type: WeaponUse['type']): number =>
    Math.max(...uses.map(({ use, reach }) => (use.type === type ? reach : 0)));
  const worthwhile = uses.filter(
    ({ use, reach }) => reach > shells && reach >= MIN_COVERAGE * maxReachOf(use.type),
  );
  return worthwhile.length > 0 ? random.pick(worthwhile).use : undefined;
}
