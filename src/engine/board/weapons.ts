import { allCells, type Cell, cellAt, cellsAround, distanceBetween, positionOf, range } from './cells.ts';
import { isLand, type Rules, type Weapon } from './rules.ts';

export const AXES = ['row', 'col'] as const;
export type Axis = (typeof AXES)[number];

/** A weapon and its target. A torpedo's line counts from 1. */
export type WeaponUse =
  | { readonly type: 'radar' | 'barrage'; readonly cell: Cell }
  | { readonly type: 'torpedo'; readonly axis: Axis; readonly line: number };

/** A weapon aimed at a cell. Only a torpedo uses `axis`. */
export function aimedAt(size: number, weapon: Weapon, cell: Cell, axis: Axis): WeaponUse {
  return weapon === 'torpedo'
    ? { type: weapon, axis, line: positionOf(size, cell)[axis] }
    : { type: weapon, cell };
}

export function everyUseOf(size: number, weapon: Weapon): WeaponUse[] {
  return weapon === 'torpedo'
    ? AXES.flatMap((axis) => range(size).map((index) => ({ type: weapon, axis, line: index + 1 })))
    : allCells(size).map((cell) => ({ type: weapon, cell }));
}

export function isAimedAtBoard(size: number, use: WeaponUse): boolean {
  const [index, count] = use.type === 'torpedo' ? [use.line - 1, size] : [use.cell, size * size];
  return Number.isInteger(index) && index >= 0 && index < count;
}

/** A torpedo's path: from the first sea cell of a row or column up to the next land. */
function laneOf(rules: Rules, axis: Axis, line: number): Cell[] {
  const lane: Cell[] = [];
  for (let along = 1; along <= rules.size; along++) {
    const cell = cellAt(rules.size, axis === 'row' ? { row: line, col: along } : { row: along, col: line });
    if (!isLand(rules, cell)) lane.push(cell);
    else if (lane.length > 0) break;
  }
  return lane;
}

/** The cells that a weapon can reach, in the order in which it reaches them. */
export function footprintOf(rules: Rules, use: WeaponUse): Cell[] {
  if (use.type === 'torpedo') return laneOf(rules, use.axis, use.line);
  const around = cellsAround(rules.size, [use.cell]);
  const isInPlus = (cell: Cell): boolean => distanceBetween(rules.size, use.cell, cell) === 1;
  return [use.cell, ...(use.type === 'radar' ? around : around.filter(isInPlus))];
}
