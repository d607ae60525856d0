import type { Level } from './opponents/levels.ts';
import type { RuleSetId } from './rules.ts';
import type { Berth } from './ships.ts';

/** A fleet being placed: one slot for each ship of the rules, longest first. It is always legal. */
export type Draft = readonly (Berth | null)[];

/** A game before its first shot, while a fleet is being placed. */
export interface Setup {
  readonly kind: 'setup';
  readonly id: string;
  readonly seed: string;
  readonly rules: RuleSetId;
  readonly level: Level;
  readonly draft: Draft;
  /** The direction of the next ship from the dock. */
  readonly vertical: boolean;
}
