import type { Random } from '../random.ts';
import { type Cell, distanceBetween, positionOf } from '../sea/cells.ts';
import { type Chart, cellsMarked } from '../sea/chart.ts';
import { preferring } from './choosing.ts';
import { finishingCells } from './finishing.ts';

/** Keeps out of every ping's ring, and on the latest ring that no ship found so far explains. */
function heedingPings(chart: Chart, cells: readonly Cell[]): readonly Cell[] {
  const { size, hasSonar } = chart.rules;
  if (!hasSonar) return cells;
  const pings = chart.answers.filter((answer) => answer.result === 'water');
  const beyondRing = (ping: (typeof pings)[number], cell: Cell): number =>
    distanceBetween(size, ping.cell, cell) - (ping.distance ?? 0);
  const found = [...cellsMarked(chart, 'hit'), ...cellsMarked(chart, 'sunk')];
  const latest = pings.findLast((ping) => found.every((cell) => beyondRing(ping, cell) > 0));
  const possible = preferring(cells, (cell) => pings.every((ping) => beyondRing(ping, cell) >= 0));
  return latest ? preferring(possible, (cell) => beyondRing(latest, cell) === 0) : possible;
}

/** The open cells on diagonals through its first shot, spaced so that the fleet's shortest ship cannot slip between. */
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

/** Plays as a careful person does: finishes a ship once it is hit, hunts on a pattern, and follows the sonar. */
export function captain(chart: Chart, random: Random): Cell {
  const finishing = finishingCells(chart);
  return random.pick(heedingPings(chart, finishing.length > 0 ? finishing : huntingCells(chart)));
}
