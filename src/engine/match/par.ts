import type { Outcome } from './view.ts';

/** How a game ended for a player. In a contest, a player who sinks the fleet may still lose or draw. */
export type GameResult = Outcome | 'draw';

export interface ParTarget {
  /** The number of shots to beat in a puzzle. */
  readonly par?: number | undefined;
  /** True if the par is another player's result, as in a challenge. Then only beating it is a victory. */
  readonly isContest?: boolean | undefined;
}

export function gameResultOf(outcome: Outcome, turns: number, { par, isContest }: ParTarget): GameResult {
  if (outcome === 'defeat' || !isContest || !par) return outcome;
  return turns < par ? 'victory' : turns > par ? 'defeat' : 'draw';
}

/** The stars for a puzzle that was not lost. */
export function starsAgainstPar(turns: number, par: number): number {
  return turns < par ? 3 : turns > par ? 1 : 2;
}
