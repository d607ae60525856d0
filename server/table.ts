// The rules of a table: two seats, and the games that they play one after another. All of it is pure.
import {
  isHelp,
  isPlacing,
  type Match,
  otherSide,
  type Side,
  startMatch,
} from '../src/engine/match/match.ts';
import { accept, type Result, refuse } from '../src/engine/result.ts';
import type { Rules } from '../src/engine/sea/rules.ts';
import type { OnlineGameRefusal } from '../src/protocol/replies.ts';
import type { RequestOf } from '../src/protocol/requests.ts';
import { judge } from '../src/referee/referee.ts';
import { type Clock, deadlineFrom, wallTimeOf } from './turn-clock.ts';

export interface Occupant {
  /** Of the seat's secret. */
  readonly hash: string;
  readonly name: string;
}

export interface Table {
  readonly code: string;
  /** How often it has been stored. */
  readonly version: number;
  /** By side. The host is side 0. */
  readonly seats: readonly Occupant[];
  readonly isTimed: boolean;
  /** The number of the game in hand, from 1. */
  readonly round: number;
  readonly wins: readonly [number, number];
  readonly wantsRematch: Side | null;
  /** Who turned down the latest request for a rematch, until either asks again. */
  readonly declinedBy?: Side | undefined;
  readonly calledOffBy: Side | null;
  /** In a timed battle whose clock has not started, the side that has seen it. */
  readonly seenBy?: Side | undefined;
  /** In uptime. */
  readonly deadline: number | null;
  readonly match: Match;
}

/** The next state of a table. A request that has been carried out already gives the very same one. */
export type Ruling = Result<Table, OnlineGameRefusal>;

export function newTable(code: string, host: Occupant, rules: Rules, isTimed: boolean, first: Side): Table {
  return {
    code,
    version: 1,
    seats: [host],
    isTimed,
    round: 1,
    wins: [0, 0],
    wantsRematch: null,
    calledOffBy: null,
    deadline: null,
    match: startMatch({ rules, first, isHunt: false }),
  };
}

export function sideOf({ seats }: Table, hash: string): Side | undefined {
  return seats[0]?.hash === hash ? 0 : seats[1]?.hash === hash ? 1 : undefined;
}

export function withFreeSeat(table: Table): Ruling {
  if (table.calledOffBy !== null || table.match.winner !== null) return refuse('ended');
  return table.seats.length > 1 ? refuse('full') : accept(table);
}

export function joined(table: Table, guest: Occupant): Ruling {
  if (sideOf(table, guest.hash) !== undefined) return accept(table);
  const free = withFreeSeat(table);
  return free.ok ? accept({ ...table, seats: [...table.seats, guest] }) : free;
}

/** A timed battle's clock starts once both have seen it, since either may have left while the other was placing. */
export function seen(table: Table, side: Side, clock: Clock): Table {
  const { isTimed, deadline, seenBy, match } = table;
  if (!isTimed || deadline !== null || seenBy === side || isPlacing(match) || match.winner !== null)
    return table;
  return seenBy === undefined
    ? { ...table, seenBy: side }
    : { ...table, seenBy: undefined, deadline: deadlineFrom(clock) };
}

export function acted(table: Table, side: Side, request: RequestOf<'act'>, clock: Clock): Ruling {
  const { round, turn, action, isHere = true } = request;
  const { deadline } = table;
  if (table.calledOffBy !== null) return refuse('ended');
  if (round !== table.round) return refuse('stale');
  if (isHelp(action.type)) return refuse('no-hints');
  const judged = judge(table.match, side, turn, action);
  if (!judged.ok) return judged;
  if (action.type === 'claim' && (deadline === null || clock.now < wallTimeOf(deadline, clock)))
    return refuse(table.isTimed ? 'too-early' : 'not-timed');

  const match = judged.value;
  const { winner } = match;
  const next: Table = {
    ...table,
    match,
    wins: [table.wins[0] + Number(winner === 0), table.wins[1] + Number(winner === 1)],
    deadline: deadline !== null && winner === null ? deadlineFrom(clock) : null,
  };
  // A fleet may go out in the background, but nobody aims without having seen the battle.
  return accept(isHere || action.type !== 'place' ? seen(next, side, clock) : next);
}

/** The next game begins once both have asked. A request names the game that it follows, so none can begin two. */
export function rematched(table: Table, side: Side, round: number, first: Side): Ruling {
  const { match, wantsRematch } = table;
  if (round < table.round || wantsRematch === side) return accept(table);
  if (round > table.round || match.winner === null) return refuse('not-over');
  if (wantsRematch === null) return accept({ ...table, wantsRematch: side, declinedBy: undefined });
  return accept({
    ...table,
    round: round + 1,
    wantsRematch: null,
    seenBy: undefined,
    match: startMatch({ rules: match.rules, first, isHunt: false }),
  });
}

/** Too late once the other has agreed. */
export function withdrawn(table: Table, side: Side, round: number): Ruling {
  if (round !== table.round) return refuse('stale');
  return accept(table.wantsRematch === side ? { ...table, wantsRematch: null } : table);
}

/** Before the battle, either may close the table, and nobody wins. After it, this turns down the other's rematch. */
export function calledOff(table: Table, side: Side, round: number): Ruling {
  if (table.calledOffBy !== null) return accept(table);
  if (round !== table.round) return refuse('stale');
  if (table.match.winner !== null)
    return accept(
      table.wantsRematch === otherSide(side) ? { ...table, wantsRematch: null, declinedBy: side } : table,
    );
  return isPlacing(table.match) ? accept({ ...table, calledOffBy: side }) : refuse('already-begun');
}
