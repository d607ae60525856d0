import { type Cell, type Position, positionOf } from '../../src/engine/board/cells.ts';
import { drawFleet } from '../../src/engine/board/layouts.ts';
import type { Rules } from '../../src/engine/board/rules.ts';
import { claimedBy, type Fleet, possibleShips, type Ship } from '../../src/engine/board/ships.ts';
import type { Random } from '../../src/engine/random.ts';

type Placer = (rules: Rules, random: Random) => Fleet;

/** Places one ship after another, as a person would. Each lies wholly on preferred cells if there is still room. */
function preferring(isPreferred: (position: Position, size: number) => boolean): Placer {
  const place: Placer = (rules, random) => {
    const fleet: Ship[] = [];
    const claimed = new Set<Cell>();
    for (const length of rules.fleet) {
      const free = possibleShips(rules.size, length).filter(
        (ship) => !ship.some((cell) => claimed.has(cell)),
      );
      if (free.length === 0) return place(rules, random);
      const preferred = free.filter((ship) =>
        ship.every((cell) => isPreferred(positionOf(rules.size, cell), rules.size)),
      );
      const ship = random.pick(preferred.length > 0 ? preferred : free);
      for (const cell of claimedBy(rules, ship)) claimed.add(cell);
      fleet.push(ship);
    }
    return fleet;
  };
  return place;
}

function isOnEdge({ row, col }: Position, size: number): boolean {
  return [row, col].some((line) => line === 1 || line === size);
}

export const PLACERS = {
  uniform: drawFleet,
  edge: preferring(isOnEdge),
  inland: preferring((position, size) => !isOnEdge(position, size)),
  top: preferring(({ row }, size) => row <= Math.ceil(size / 2)),
  apart: (rules, random) => drawFleet({ ...rules, shipsMayTouch: false }, random),
} satisfies Record<string, Placer>;

export type PlacerName = keyof typeof PLACERS;
export const PLACER_NAMES = Object.keys(PLACERS) as PlacerName[];
