import { type Action, applyAll, type Side, startMatch } from '../../src/engine/match/match.ts';
import { expectOk } from '../../src/engine/result.ts';
import type { Rules } from '../../src/engine/sea/rules.ts';
import type { Table } from '../table.ts';

export interface Row {
  code: string;
  version: number;
  /** The day of the last change, by `dayAt`. A finer time would move its index entry with every shot. */
  active_on: number;
  state: string;
}

/** A match is stored as its moves. Changing this shape takes a migration. */
interface State extends Omit<Table, 'code' | 'version' | 'match'> {
  readonly rules: Rules;
  readonly first: Side;
  readonly moves: readonly (readonly [Side, Action])[];
}

const DAY_MS = 86_400_000;

export function dayAt(time: number): number {
  return Math.floor(time / DAY_MS);
}

export function rowOf({ code, version, match, ...facts }: Table, now: number): Row {
  const { rules, first, events } = match;
  const state: State = { ...facts, rules, first, moves: events.map(({ side, action }) => [side, action]) };
  return { code, version, active_on: dayAt(now), state: JSON.stringify(state) };
}

export function readRow({ code, version, state }: Row): Table {
  const { rules, first, moves, ...facts }: State = JSON.parse(state);
  const match = applyAll(
    startMatch({ rules, first, isHunt: false }),
    moves.map(([side, action]) => ({ side, action })),
  );
  return { ...facts, code, version, match: expectOk(match) };
}
