import type { Fleet } from '../ships.ts';

/** Weakest first. */
export const LEVELS = ['cadet', 'captain', 'admiral'] as const;
export type Level = (typeof LEVELS)[number];

/** How many of a player's latest fleets the Admiral remembers, for each rule set. */
export const MEMORY_LENGTH = 16;

export interface ComputerSeat {
  readonly kind: 'computer';
  readonly level: Level;
  readonly seed: string;
  /** Where this player hid ships in earlier games under these rules, oldest first. */
  readonly memory?: readonly Fleet[];
}
