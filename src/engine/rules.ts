export interface Rules {
  /** Cells along one side of the square board. */
  readonly size: number;
  /** Ship lengths, longest first. */
  readonly fleet: readonly number[];
  readonly shipsMayTouch: boolean;
  /** A miss also tells the distance, in rows plus columns, to the nearest ship cell, sunk or not. */
  readonly hasSonar?: boolean;
  /** The last cell of a ship is answered as a plain hit. */
  readonly hidesSinkings?: boolean;
}

export interface RuleSet extends Rules {
  /** A hit or a sinking earns another shot. */
  readonly hitShootsAgain?: boolean;
  /** The rule set that the results invite the player to try next. */
  readonly leadsTo?: RuleSetId;
  /** The shots a careful person needs on average. It only scales the arcade score. */
  readonly usualShots: number;
  /** The scores that earn the second star (about any win) and the third (the best third of wins). */
  readonly starScores: readonly [number, number];
}

/** Links name a rule set by its place here, so a new one goes last. */
export const RULE_SET_IDS = ['mini', 'sonar', 'standard', 'sea'] as const;
export type RuleSetId = (typeof RULE_SET_IDS)[number];

export const RULE_SETS: Readonly<Record<RuleSetId, RuleSet>> = {
  mini: {
    size: 7,
    fleet: [2, 1, 1],
    shipsMayTouch: false,
    leadsTo: 'sonar',
    usualShots: 31,
    starScores: [1500, 2600],
  },
  sonar: {
    size: 7,
    fleet: [2, 1, 1],
    shipsMayTouch: false,
    hasSonar: true,
    usualShots: 11,
    starScores: [1500, 2550],
  },
  standard: {
    size: 10,
    fleet: [5, 4, 3, 3, 2],
    shipsMayTouch: true,
    usualShots: 51,
    starScores: [3700, 5400],
  },
  sea: {
    size: 10,
    fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
    shipsMayTouch: false,
    hitShootsAgain: true,
    usualShots: 60,
    starScores: [3900, 5400],
  },
};
