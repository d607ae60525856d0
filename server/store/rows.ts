import { dequal } from 'dequal/lite';
import {
  type Action,
  applyAll,
  type Match,
  type Move,
  type Side,
  startMatch,
} from '../../src/engine/match/match.ts';
import { expectOk } from '../../src/engine/result.ts';
import type { Rules } from '../../src/engine/sea/rules.ts';
import type { Table } from '../table.ts';
import type { Row } from './schema.ts';

/** A match is stored as its moves. Changing this shape takes a migration. */
interface State extends Omit<Table, 'code' | 'version' | 'match'> {
  readonly rules: Rules;
  readonly first: Side;
  readonly moves: readonly (readonly [Side, Action])[];
}

export const DAY_MS = 86_400_000;

export function dayAt(time: number): number {
  return Math.floor(time / DAY_MS);
}

export function rowOf({ code, version, match, ...facts }: Table, now: number): Row {
  const { rules, first, events } = match;
  const state: State = { ...facts, rules, first, moves: events.map(({ side, action }) => [side, action]) };
  const is_joined = Number(facts.seats.length > 1);
  return { code, version, active_on: dayAt(now), is_joined, state: JSON.stringify(state) };
}

function leadsTo({ events, first, rules }: Match, state: State): boolean {
  const isMade = ({ side, action }: Move, index: number): boolean =>
    dequal([side, action], state.moves[index]);
  return first === state.first && dequal(rules, state.rules) && events.every(isMade);
}

/** The moves that an `earlier` state of its match has are not made again. */
export function readRow({ code, version, state }: Row, earlier?: Match): Table {
  const stored: State = JSON.parse(state);
  const { rules, first, moves, ...facts } = stored;
  const start = earlier && leadsTo(earlier, stored) ? earlier : startMatch({ rules, first, isHunt: false });
  const match = applyAll(
    start,
    moves.slice(start.events.length).map(([side, action]) => ({ side, action })),
  );
  return { ...facts, code, version, match: expectOk(match) };
}
