import type { Level } from './opponents/seat.ts';
import type { RuleSetId } from './rules.ts';
import type { Berth, Fleet } from './ships.ts';

/** A fleet being placed: one slot for each ship of the rules, longest first. It is always legal. */
export type Draft = readonly (Berth | null)[];

/** What a fleet is placed for: a duel, two players on one device, or a link for a friend to hunt. */
export const PURPOSES = ['duel', 'pair', 'hide'] as const;
export type Purpose = (typeof PURPOSES)[number];

/** A game before its first shot, while a fleet is being placed. */
export interface Setup {
  readonly kind: 'setup';
  readonly id: string;
  readonly purpose: Purpose;
  readonly seed: string;
  /** The player chose the seed, so the game must not depend on anything else, such as the Admiral's memory. */
  readonly isSeeded: boolean;
  readonly rules: RuleSetId;
  readonly level: Level;
  readonly draft: Draft;
  /** The direction of the next ship from the dock. */
  readonly vertical: boolean;
  /** With two players, the first one's fleet, once it is the second one's turn to place. */
  readonly firstFleet: Fleet | null;
}
