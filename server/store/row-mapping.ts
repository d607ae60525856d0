import { dequal } from 'dequal/lite';
import type { Rules } from '../../src/engine/board/rules.ts';
import {
  type Action,
  applyAll,
  type Match,
  type Move,
  type Side,
  startMatch,
} from '../../src/engine/match/match.ts';
import { expectOk } from '../../src/engine/result.ts';
import type { OnlineGame } from '../games/online-game.ts';
import type { Row } from './schema.ts';

/**
 * The JSON in a row's `state` column. A match is stored as its moves. Changing this shape needs a migration.
 */
interface State extends Omit<OnlineGame, 'code' | 'version' | 'match'> {
  readonly rules: Rules;
  readonly first: Side;
  readonly moves: readonly (readonly [Side, Action])[];
}

export const DAY_MS = 86_400_000;

export function dayAt(time: number): number {
  return Math.floor(time / DAY_MS);
}

export function rowOf({ code, version, match, ...fields }: OnlineGame, now: number): Row {
  const { rules, first, events } = match;
  const state: State = { ...fields, rules, first, moves: events.map(({ side, action }) => [side, action]) };
  const is_joined = Number(fields.seats.length > 1);
  return { code, version, active_on: dayAt(now), is_joined, state: JSON.stringify(state) };
}

function isPrefixOf({ events, first, rules }: Match, state: State): boolean {
  const isStored = ({ side, action }: Move, index: number): boolean =>
    dequal([side, action], state.moves[index]);
  return first === state.first && dequal(rules, state.rules) && events.every(isStored);
}

/** If `earlier` is an earlier state of the same match, only the moves after it are replayed. */
export function readRow({ code, version, state }: Row, earlier?: Match): OnlineGame {
  const stored: State = JSON.parse(state);
  const { rules, first, moves, ...fields } = stored;
  const start =
    earlier && isPrefixOf(earlier, stored) ? earlier : startMatch({ rules, first, isHunt: false });
  const match = applyAll(
    start,
    moves.slice(start.events.length).map(([side, action]) => ({ side, action })),
  );
  return { ...fields, code, version, match: expectOk(match) };
}
