// How a finished hunt is judged against its par.
import type { Outcome } from './view.ts';

/** How a game ended for a player. A match is won by sinking the fleet, but a contest may still be lost or drawn. */
export type GameResult = Outcome | 'draw';

export interface ParTarget {
  /** The shots to beat in a puzzle, which has no ships to keep afloat. */
  readonly par?: number | undefined;
  /** The par stands for an opponent, as in a friend's challenge, so only beating it is a victory. */
  readonly isContest?: boolean | undefined;
}

export function gameResultOf(outcome: Outcome, turns: number, { par, isContest }: ParTarget): GameResult {
  if (outcome === 'defeat' || !isContest || !par) return outcome;
  return turns < par ? 'victory' : turns > par ? 'defeat' : 'draw';
}

/** For a puzzle that was not lost. */
export function starsAgainstPar(turns: number, par: number): number {
  return turns < par ? 3 : turns > par ? 1 : 2;
}
