import type { Ship } from '../../engine/board/ships.ts';
import { sunkShips } from '../../engine/board/shot-chart.ts';
import type { BoardView } from '../../engine/match/view.ts';
import type { Model } from './drawing.ts';

export interface FleetShip extends Model {
  /** Undefined while the viewer does not know where the ship is. */
  readonly cells: Ship | undefined;
  readonly isSunk: boolean;
}

/** The model of the ship in one slot of a fleet. `fleet` holds the ships' lengths, longest first. */
export function modelAt(fleet: readonly number[], slot: number): Model {
  const length = fleet[slot] ?? 1;
  return { length, variant: slot - fleet.indexOf(length) };
}

/**
 * Matches a board's ships to models, slot by slot. The viewer's own ships keep the order in which they were placed.
 * Hidden ships get their models in the order that they sink, so that a drawing reveals nothing.
 */
export function fleetModels({ chart, ships }: BoardView, isOpponents: boolean): FleetShip[] {
  const isSunk = (ship: Ship): boolean => ship.every((cell) => chart.marks[cell] === 'sunk');
  const known =
    isOpponents || ships.length === 0
      ? [...sunkShips(chart), ...ships.filter((ship) => !isSunk(ship))]
      : ships;
  return chart.rules.fleet.map((_, slot) => {
    const model = modelAt(chart.rules.fleet, slot);
    const cells = known.filter((ship) => ship.length === model.length)[model.variant];
    return { ...model, cells, isSunk: cells !== undefined && isSunk(cells) };
  });
}
