import { allCells } from '../../src/engine/board/cells.ts';
import type { Rules } from '../../src/engine/board/rules.ts';

const LAND = [1, 4, 7, 9, 10, 16, 17, 19, 21, 27, 28, 38, 39, 41, 42, 46, 48, 51, 54, 57, 61, 63];
const WATER = allCells(8).filter((cell) => !LAND.includes(cell));

/** Rules whose fleet is found not to fit only after a full search. No two have the same land, so no cache can help. */
export function hardToPackRules(count: number): Rules[] {
  const extras = WATER.flatMap((one, index) => WATER.slice(index + 1).map((other) => [one, other]));
  return extras.slice(0, count).map((extra) => ({
    size: 8,
    fleet: [5, 5, 4, 3, 3, 3, 2, 2, 2, 1],
    shipsMayTouch: true,
    land: [...LAND, ...extra].sort((one, other) => one - other),
  }));
}
