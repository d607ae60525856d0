import type { Fleet } from '../board/ships.ts';

/** Weakest first. */
export const LEVELS = ['cadet', 'captain', 'admiral'] as const;
export type Level = (typeof LEVELS)[number];

/** How many of a player's latest fleets the Admiral learns from, for each preset. */
export const MEMORY_LENGTH = 16;

export interface Computer {
  readonly kind: 'computer';
  readonly level: Level;
  readonly seed: string;
  /** Where this player hid ships in earlier games under these rules, oldest first. */
  readonly memory?: readonly Fleet[];
}
