import type { Cell } from '../board/cells.ts';
import { possibleShips, type Ship } from '../board/ships.ts';
import { type Chart, lengthsAfloat } from '../board/shot-chart.ts';

/** The open cells that extend the longest runs of hits that a ship afloat could cover. Empty if nothing is hit. */
export function followUpCells(chart: Chart): Cell[] {
  const { marks, rules } = chart;
  if (!marks.includes('hit')) return [];
  const isHit = (cell: Cell | undefined): boolean => cell !== undefined && marks[cell] === 'hit';
  const hitsOn = (ship: Ship): number => ship.filter(isHit).length;
  const ships = [...new Set(lengthsAfloat(chart))]
    .flatMap((length) => possibleShips(rules.size, length).filter((ship) => ship.some(isHit)))
    .filter((ship) => ship.every((cell) => isHit(cell) || marks[cell] === 'unknown'))
    .filter((ship) => hitsOn(ship) < ship.length);
  const maxHits = Math.max(...ships.map(hitsOn));
  const cells = ships
    .filter((ship) => hitsOn(ship) === maxHits)
    .flatMap((ship) =>
      ship.filter((cell, step) => !isHit(cell) && (isHit(ship[step - 1]) || isHit(ship[step + 1]))),
    );
  return [...new Set(cells)];
}
