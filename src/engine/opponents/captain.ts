import type { Cell } from '../cells.ts';
import { type Chart, cellsMarked, lengthsAfloat } from '../chart.ts';
import type { Random } from '../random.ts';
import { possibleShips } from '../ships.ts';

/** The open cells of the longest runs of hits that a ship still afloat could cover. */
function finishingCells(chart: Chart): Cell[] {
  const { marks, rules } = chart;
  const hitsOn = (ship: readonly Cell[]): number => ship.filter((cell) => marks[cell] === 'hit').length;
  const ships = [...new Set(lengthsAfloat(chart))]
    .flatMap((length) => possibleShips(rules.size, length))
    .filter((ship) => ship.every((cell) => marks[cell] === 'hit' || marks[cell] === 'unknown'))
    .filter((ship) => hitsOn(ship) < ship.length);
  const most = Math.max(...ships.map(hitsOn));
  return ships
    .filter((ship) => hitsOn(ship) === most)
    .flatMap((ship) => ship.filter((cell) => marks[cell] === 'unknown'));
}

/** Hunts at random, and finishes a ship once it is hit. */
export function captain(chart: Chart, random: Random): Cell {
  return random.pick(chart.marks.includes('hit') ? finishingCells(chart) : cellsMarked(chart, 'unknown'));
}
