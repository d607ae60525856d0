export interface Rules {
  /** Cells along one side of the square board. */
  readonly size: number;
  /** Ship lengths, longest first. */
  readonly fleet: readonly number[];
  readonly shipsMayTouch: boolean;
  /** The last cell of a ship is answered as a plain hit. */
  readonly hidesSinkings?: boolean;
}

export interface RuleSet extends Rules {
  /** The shots a careful person needs on average. It only scales the arcade score. */
  readonly par: number;
  /** The scores that earn the second and the third star. */
  readonly starScores: readonly [number, number];
}

export const RULE_SETS = {
  mini: { size: 7, fleet: [2, 1, 1], shipsMayTouch: false, par: 31, starScores: [1500, 2600] },
} as const satisfies Record<string, RuleSet>;

export type RuleSetId = keyof typeof RULE_SETS;
export const RULE_SET_IDS = Object.keys(RULE_SETS) as RuleSetId[];
