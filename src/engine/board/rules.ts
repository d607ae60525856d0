import type { Cell } from './cells.ts';

export const WEAPONS = ['radar', 'torpedo', 'barrage'] as const;
export type Weapon = (typeof WEAPONS)[number];
export type Stock = Readonly<Record<Weapon, number>>;

export function isWeapon(name: string): name is Weapon {
  return WEAPONS.some((weapon) => weapon === name);
}

/** How a game is played. Rules are plain data, stored with each game. A preset is a set of rules with a name. */
export interface Rules {
  /** Cells along one side of the square board. */
  readonly size: number;
  /** Ship lengths, longest first. */
  readonly fleet: readonly number[];
  readonly shipsMayTouch: boolean;
  /** A miss also reveals the distance, in rows plus columns, to the nearest ship cell, sunk or not. */
  readonly hasSonar?: boolean;
  /** A hit or a sinking earns another shot. */
  readonly hitShootsAgain?: boolean;
  /** A turn is as many shots as the shooter has ships afloat, all chosen before any is answered. */
  readonly hasSalvo?: boolean;
  /** The first salvo of a duel has half its shells, rounded down. This makes up for the advantage of starting. */
  readonly shortensFirstSalvo?: boolean;
  /** The weapons that each side starts with. Using a weapon takes the whole turn. */
  readonly weapons?: Stock;
  /** The land cells, in ascending order. Both sides know them, and no ship can lie on them. */
  readonly land?: readonly Cell[];
  /** The last cell of a ship is answered as a plain hit. */
  readonly hidesSinkings?: boolean;
  /** A marked cell may be fired at again, and costs a turn like any other. */
  readonly allowsRepeats?: boolean;
  /** A hunt is lost once this many turns have not sunk the fleet. */
  readonly turnLimit?: number;
}

export function isLand({ land }: Rules, cell: Cell): boolean {
  return land?.includes(cell) ?? false;
}

/** The rules for a new duel. With salvos, the first salvo is always shortened. */
export function withShortFirstSalvo(rules: Rules): Rules {
  return rules.hasSalvo ? { ...rules, shortensFirstSalvo: true } : rules;
}

/** The rules for a game in which nobody has the advantage of starting, such as a hunt. */
export function withFullFirstSalvo({ shortensFirstSalvo: _, ...rules }: Rules): Rules {
  return rules;
}

/** The number of shells in the starter's first salvo, or undefined if that salvo is not shortened. */
export function shortFirstSalvo({ shortensFirstSalvo, fleet }: Rules): number | undefined {
  return shortensFirstSalvo && fleet.length > 1 ? Math.floor(fleet.length / 2) : undefined;
}

/** The unit in which a game's length is counted. */
export type Unit = 'shots' | 'turns';

export function unitOf({ hasSalvo, weapons }: Rules): Unit {
  return hasSalvo || weapons ? 'turns' : 'shots';
}
