import type { Cell } from './cells.ts';
import { type Answer, isFleetSunk } from './chart.ts';
import { accept, type Result, refuse, required } from './result.ts';
import type { RuleSet } from './rules.ts';
import type { Fleet } from './ships.ts';
import { hide, shoot, type Waters } from './waters.ts';

export type Side = 0 | 1;

export interface Shot {
  readonly side: Side;
  readonly answer: Answer;
}

export interface Match {
  readonly rules: RuleSet;
  /** By side, the waters that it fires at. */
  readonly targets: readonly Waters[];
  readonly turn: Side;
  readonly shots: readonly Shot[];
  readonly winner: Side | null;
}

export type ShotRefusal = 'game-over' | 'off-board' | 'already-shot' | 'beside-wreck';

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** `targets` holds, by side, the fleet that it has to sink. */
export function startMatch(rules: RuleSet, targets: readonly Fleet[], first: Side): Match {
  return { rules, targets: targets.map((fleet) => hide(rules, fleet)), turn: first, shots: [], winner: null };
}

export function targetOf(match: Match, side: Side): Waters {
  return required(match.targets[side], 'waters to fire at');
}

/** The one transition of a match: the side whose turn it is fires at a cell. */
export function fire(match: Match, cell: Cell): Result<{ match: Match; shot: Shot }, ShotRefusal> {
  if (match.winner !== null) return refuse('game-over');
  const side = match.turn;
  const target = targetOf(match, side);
  const mark = target.chart.marks[cell];
  if (mark === undefined) return refuse('off-board');
  if (mark !== 'unknown') return refuse(mark === 'clear' ? 'beside-wreck' : 'already-shot');

  const { waters, answer } = shoot(target, cell);
  const shot = { side, answer };
  const won = isFleetSunk(waters.chart);
  const isAlone = match.targets.length === 1;
  const shootsAgain = isAlone || (match.rules.hitShootsAgain && answer.result !== 'water');
  return accept({
    shot,
    match: {
      rules: match.rules,
      targets: match.targets.with(side, waters),
      turn: won || shootsAgain ? side : otherSide(side),
      shots: [...match.shots, shot],
      winner: won ? side : null,
    },
  });
}
