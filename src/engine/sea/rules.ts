import type { Cell } from './cells.ts';

export const WEAPONS = ['radar', 'torpedo', 'barrage'] as const;
export type Weapon = (typeof WEAPONS)[number];
export type Stock = Readonly<Record<Weapon, number>>;

export function isWeapon(name: string): name is Weapon {
  return WEAPONS.some((weapon) => weapon === name);
}

/** How a game is played. It is a plain value, stored with each game, and a preset is one that has a name. */
export interface Rules {
  /** Cells along one side of the square board. */
  readonly size: number;
  /** Ship lengths, longest first. */
  readonly fleet: readonly number[];
  readonly shipsMayTouch: boolean;
  /** A miss also tells the distance, in rows plus columns, to the nearest ship cell, sunk or not. */
  readonly hasSonar?: boolean;
  /** A hit or a sinking earns another shot. */
  readonly hitShootsAgain?: boolean;
  /** A turn is as many shots as the shooter has ships afloat, all chosen before any is answered. */
  readonly hasSalvo?: boolean;
  /** The first salvo of a duel has half its shells, rounded down. This makes up for the advantage of starting. */
  readonly shortensFirstSalvo?: boolean;
  /** What each side starts with. Using one takes the turn. */
  readonly weapons?: Stock;
  /** In board order. Both sides know it, and no ship lies on it. */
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

/** The rules for a new duel. Any with salvos gets the shorter first salvo. */
export function withShortFirstSalvo(rules: Rules): Rules {
  return rules.hasSalvo ? { ...rules, shortensFirstSalvo: true } : rules;
}

/** The rules for anything that has no starter, such as a hunt. */
export function withFullFirstSalvo({ shortensFirstSalvo: _, ...rules }: Rules): Rules {
  return rules;
}

/** The shells of the starter's first salvo, if it has fewer than one for each ship. */
export function shortFirstSalvo({ shortensFirstSalvo, fleet }: Rules): number | undefined {
  return shortensFirstSalvo && fleet.length > 1 ? Math.floor(fleet.length / 2) : undefined;
}

/** What a game's length is counted in. */
export type Unit = 'shots' | 'turns';

export function unitOf({ hasSalvo, weapons }: Rules): Unit {
  return hasSalvo || weapons ? 'turns' : 'shots';
}
