// An online game is two seats and the rounds that they play one after another. Every function here is pure.

import type { Rules } from '../../src/engine/board/rules.ts';
import {
  isHelp,
  isPlacing,
  type Match,
  otherSide,
  type Side,
  startMatch,
} from '../../src/engine/match/match.ts';
import { accept, type Result, refuse } from '../../src/engine/result.ts';
import type { OnlineGameRefusal } from '../../src/protocol/replies.ts';
import type { RequestOf } from '../../src/protocol/requests.ts';
import { applyOnTurn } from '../../src/referee/referee.ts';
import { deadlineFrom, type ServerClock, wallTimeOf } from './turn-clock.ts';

export interface Occupant {
  /** The hash of the seat's secret. */
  readonly hash: string;
  readonly name: string;
}

export interface OnlineGame {
  readonly code: string;
  /** Goes up by one each time the game is stored. */
  readonly version: number;
  /** Indexed by side. The host is side 0. */
  readonly seats: readonly Occupant[];
  readonly isTimed: boolean;
  /** The number of the current round, from 1. */
  readonly round: number;
  readonly wins: readonly [number, number];
  readonly wantsRematch: Side | null;
  /** Who declined the latest rematch request. Cleared when either side asks again. */
  readonly declinedBy?: Side | undefined;
  readonly calledOffBy: Side | null;
  /** The one side that has seen a timed battle whose clock has not started yet. */
  readonly seenBy?: Side | undefined;
  /** Measured in uptime, which `turn-clock.ts` explains. */
  readonly deadline: number | null;
  readonly match: Match;
}

/**
 * The game's next state, or a refusal. Repeating a request that was already applied returns the same object.
 */
export type Transition = Result<OnlineGame, OnlineGameRefusal>;

export function newOnlineGame(
  code: string,
  host: Occupant,
  rules: Rules,
  isTimed: boolean,
  first: Side,
): OnlineGame {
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

export function sideOf({ seats }: OnlineGame, hash: string): Side | undefined {
  return seats[0]?.hash === hash ? 0 : seats[1]?.hash === hash ? 1 : undefined;
}

export function requireFreeSeat(game: OnlineGame): Transition {
  if (game.calledOffBy !== null || game.match.winner !== null) return refuse('ended');
  return game.seats.length > 1 ? refuse('full') : accept(game);
}

export function joinGame(game: OnlineGame, guest: Occupant): Transition {
  if (sideOf(game, guest.hash) !== undefined) return accept(game);
  const free = requireFreeSeat(game);
  return free.ok ? accept({ ...game, seats: [...game.seats, guest] }) : free;
}

/**
 * A timed battle's clock starts only once both players have seen the battle, because either may have left
 * while the other was placing.
 */
export function markSeen(game: OnlineGame, side: Side, clock: ServerClock): OnlineGame {
  const { isTimed, deadline, seenBy, match } = game;
  if (!isTimed || deadline !== null || seenBy === side || isPlacing(match) || match.winner !== null)
    return game;
  return seenBy === undefined
    ? { ...game, seenBy: side }
    : { ...game, seenBy: undefined, deadline: deadlineFrom(clock) };
}

export function applyAction(
  game: OnlineGame,
  side: Side,
  request: RequestOf<'act'>,
  clock: ServerClock,
): Transition {
  const { round, turn, action, isHere = true } = request;
  const { deadline } = game;
  if (game.calledOffBy !== null) return refuse('ended');
  if (round !== game.round) return refuse('stale');
  if (isHelp(action.type)) return refuse('no-hints');
  const judged = applyOnTurn(game.match, side, turn, action);
  if (!judged.ok) return judged;
  if (action.type === 'claim' && (deadline === null || clock.now < wallTimeOf(deadline, clock)))
    return refuse(game.isTimed ? 'too-early' : 'not-timed');

  const match = judged.value;
  const { winner } = match;
  const next: OnlineGame = {
    ...game,
    match,
    wins: [game.wins[0] + Number(winner === 0), game.wins[1] + Number(winner === 1)],
    deadline: deadline !== null && winner === null ? deadlineFrom(clock) : null,
  };
  // A queued fleet may be sent while the player is elsewhere. Any other action means that they see the battle.
  return accept(isHere || action.type !== 'place' ? markSeen(next, side, clock) : next);
}

/**
 * The next round starts once both players have asked. A request names the round that it follows, so a
 * repeated request cannot start two rounds.
 */
export function requestRematch(game: OnlineGame, side: Side, round: number, first: Side): Transition {
  const { match, wantsRematch } = game;
  if (round < game.round || wantsRematch === side) return accept(game);
  if (round > game.round || match.winner === null) return refuse('not-over');
  if (wantsRematch === null) return accept({ ...game, wantsRematch: side, declinedBy: undefined });
  return accept({
    ...game,
    round: round + 1,
    wantsRematch: null,
    seenBy: undefined,
    match: startMatch({ rules: match.rules, first, isHunt: false }),
  });
}

/** Refused once the opponent has agreed, because the next round has then started. */
export function withdrawRematch(game: OnlineGame, side: Side, round: number): Transition {
  if (round !== game.round) return refuse('stale');
  return accept(game.wantsRematch === side ? { ...game, wantsRematch: null } : game);
}

/** Before the battle, this cancels the game with no winner. After the battle, it declines the opponent's rematch. */
export function callOff(game: OnlineGame, side: Side, round: number): Transition {
  if (game.calledOffBy !== null) return accept(game);
  if (round !== game.round) return refuse('stale');
  if (game.match.winner !== null)
    return accept(
      game.wantsRematch === otherSide(side) ? { ...game, wantsRematch: null, declinedBy: side } : game,
    );
  return isPlacing(game.match) ? accept({ ...game, calledOffBy: side }) : refuse('already-begun');
}
