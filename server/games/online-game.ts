// An online game is two seats and the rounds that they play one after another. Every function here is pure.

import { dequal } from 'dequal/lite';
import type { Rules } from '../../src/engine/board/rules.ts';
import {
  hasToPlace,
  isHelp,
  isPlacing,
  type Match,
  otherSide,
  SIDES,
  type Side,
  startMatch,
} from '../../src/engine/match/match.ts';
import { accept, type Result, refuse } from '../../src/engine/result.ts';
import type { OnlineGameRefusal } from '../../src/protocol/replies.ts';
import type { RequestOf } from '../../src/protocol/requests.ts';
import { applyOnTurn } from '../../src/referee/referee.ts';
import type { Player } from '../players/player.ts';
import { deadlineFrom, type ServerClock, wallTimeOf } from './turn-clock.ts';

/** A seat opens to its player's key, and to its own secret if it has one. */
export interface Occupant {
  readonly player: Player | null;
  readonly secretHash: string | null;
  /** Empty if the seat goes by its player's name. A tournament's game uses the name that its room shows. */
  readonly name: string;
}

export interface OnlineGame {
  readonly code: string;
  /** Tells this game from a deleted one with the same code, which some process may still have cached. */
  readonly createdAt: number;
  /** Goes up each time the game is stored, or one of its players changes. */
  readonly version: number;
  /** Indexed by side. The host is side 0. A challenge has a second seat before it is joined. */
  readonly seats: readonly Occupant[];
  readonly isJoined: boolean;
  readonly isTimed: boolean;
  /** The number of the current round, from 1. */
  readonly round: number;
  readonly wins: readonly [number, number];
  /** When each side last moved, by the wall clock. Inviting and joining count as moves. */
  readonly movedAt: readonly (number | null)[];
  readonly wantsRematch: Side | null;
  /** The rules of that rematch, if they differ from the current round's. */
  readonly rematchRules: Rules | null;
  /** Who declined the challenge, or the latest rematch request. Cleared when either side asks again. */
  readonly declinedBy: Side | null;
  readonly calledOffBy: Side | null;
  /** The one side that has seen a timed battle whose clock has not started yet. */
  readonly seenBy: Side | null;
  /** Cleared by the next move. */
  readonly nudgedBy: Side | null;
  /** Measured in uptime, which `turn-clock.ts` explains. */
  readonly deadline: number | null;
  /** The language and the folder of the page that invited, for the link's preview. */
  readonly language: string | null;
  readonly sitePath: string | null;
  /** The code of the room whose tournament the game is in. */
  readonly room: string | null;
  readonly match: Match;
}

/**
 * The game's next state, or a refusal. Repeating a request that was already applied returns the same object.
 */
export type Transition = Result<OnlineGame, OnlineGameRefusal>;

export interface Terms extends Pick<OnlineGame, 'seats' | 'isTimed' | 'language' | 'sitePath'> {
  readonly rules: Rules;
  readonly first: Side;
}

export function newOnlineGame(code: string, { rules, first, ...terms }: Terms, now: number): OnlineGame {
  return {
    ...terms,
    code,
    createdAt: now,
    version: 1,
    isJoined: false,
    round: 1,
    wins: [0, 0],
    movedAt: [now, null],
    wantsRematch: null,
    rematchRules: null,
    declinedBy: null,
    calledOffBy: null,
    seenBy: null,
    nudgedBy: null,
    deadline: null,
    room: null,
    match: startMatch({ rules, first, isHunt: false }),
  };
}

export const seatOf = (player: Player): Occupant => ({ player, secretHash: null, name: '' });

export const nameOf = (seat: Occupant | undefined): string => seat?.name || (seat?.player?.name ?? '');

const opensTo = (seat: Occupant | undefined, hash: string): boolean =>
  seat?.secretHash === hash || seat?.player?.keyHash === hash;

/** The side that a secret or a key opens, given its hash. */
export function sideOf({ seats, isJoined }: OnlineGame, hash: string): Side | undefined {
  return opensTo(seats[0], hash) ? 0 : isJoined && opensTo(seats[1], hash) ? 1 : undefined;
}

export function isOver({ calledOffBy, match }: OnlineGame): boolean {
  return calledOffBy !== null || match.winner !== null;
}

/** Whether the game cannot go on until this side has done something. */
export function waitsFor(game: OnlineGame, side: Side): boolean {
  const { match, seats, wantsRematch } = game;
  if (isOver(game)) return wantsRematch === otherSide(side);
  if (!game.isJoined) return side === 1 && seats.length > 1;
  return isPlacing(match) ? hasToPlace(match, side) : match.toMove === side;
}

/** The seat of a challenge is free only to the challenged player, whose key has this hash. */
export function requireFreeSeat(game: OnlineGame, hash = ''): Transition {
  if (isOver(game)) return refuse('ended');
  return game.isJoined || (game.seats.length > 1 && !opensTo(game.seats[1], hash))
    ? refuse('full')
    : accept(game);
}

export function joinGame(game: OnlineGame, hash: string, guest: Occupant, now: number): Transition {
  if (sideOf(game, hash) !== undefined) return accept(game);
  const free = requireFreeSeat(game, hash);
  if (!free.ok) return free;
  const seats = game.seats.length > 1 ? game.seats : [...game.seats, guest];
  return accept({ ...game, seats, isJoined: true, movedAt: game.movedAt.with(1, now) });
}

export function declineChallenge(game: OnlineGame, hash: string): Transition {
  if (!opensTo(game.seats[1], hash)) return refuse('wrong-secret');
  if (game.isJoined) return refuse('stale');
  return accept(game.calledOffBy === null ? { ...game, calledOffBy: 1, declinedBy: 1 } : game);
}

/** Gives a seat to a player, unless it has one already, or the player has the other seat. */
export function adoptSeat(game: OnlineGame, side: Side, player: Player): OnlineGame {
  const seat = game.seats[side];
  if (!seat || seat.player || game.seats[otherSide(side)]?.player?.id === player.id) return game;
  return { ...game, seats: game.seats.with(side, { ...seat, player, name: '' }) };
}

/**
 * A timed battle's clock starts only once both players have seen the battle, because either may have left
 * while the other was placing.
 */
export function markSeen(game: OnlineGame, side: Side, clock: ServerClock): OnlineGame {
  const { isTimed, deadline, seenBy, match } = game;
  if (!isTimed || deadline !== null || seenBy === side || isPlacing(match) || match.winner !== null)
    return game;
  return seenBy === null
    ? { ...game, seenBy: side }
    : { ...game, seenBy: null, deadline: deadlineFrom(clock) };
}

export function applyAction(
  game: OnlineGame,
  side: Side,
  request: Pick<RequestOf<'act'>, 'round' | 'turn' | 'action' | 'isHere'>,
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
    movedAt: game.movedAt.with(side, clock.now),
    nudgedBy: null,
    deadline: deadline !== null && winner === null ? deadlineFrom(clock) : null,
  };
  // A queued fleet may be sent while the player is elsewhere. Any other action means that they see the battle.
  return accept(isHere || action.type !== 'place' ? markSeen(next, side, clock) : next);
}

/** A waiting side may remind the other once a turn. */
export function nudge(game: OnlineGame, side: Side, round: number, turn: number): Transition {
  if (round !== game.round || turn !== game.match.turn) return refuse('stale');
  if (!game.isJoined || isOver(game) || waitsFor(game, side)) return refuse('nobody-to-nudge');
  return game.nudgedBy === side ? refuse('already-nudged') : accept({ ...game, nudgedBy: side });
}

const NO_REMATCH = { wantsRematch: null, rematchRules: null } as const;

/**
 * The next round starts once both players have asked for the same rules, and the loser fires first. Asking for other
 * rules replaces the opponent's request. A request names the round that it follows, so a repeated request cannot
 * start two rounds.
 */
export function requestRematch(
  game: OnlineGame,
  side: Side,
  round: number,
  rules = game.match.rules,
): Transition {
  const { match, wantsRematch } = game;
  if (game.room) return refuse('tournament-game');
  if (round < game.round) return accept(game);
  if (round > game.round || match.winner === null) return refuse('not-over');
  if (SIDES.some((each) => !game.seats[each]?.player && !game.seats[each]?.secretHash))
    return refuse('rival-left');
  const rematchRules = dequal(rules, match.rules) ? null : rules;
  if (wantsRematch === null || !dequal(rematchRules, game.rematchRules))
    return accept({ ...game, wantsRematch: side, rematchRules, declinedBy: null });
  if (wantsRematch === side) return accept(game);
  return accept({
    ...game,
    ...NO_REMATCH,
    round: round + 1,
    seenBy: null,
    match: startMatch({ rules, first: otherSide(match.winner), isHunt: false }),
  });
}

/** Refused once the opponent has agreed, because the next round has then started. */
export function withdrawRematch(game: OnlineGame, side: Side, round: number): Transition {
  if (round !== game.round) return refuse('stale');
  return accept(game.wantsRematch === side ? { ...game, ...NO_REMATCH } : game);
}

/** Before the battle, this cancels the game with no winner. After the battle, it declines the opponent's rematch. */
export function callOff(game: OnlineGame, side: Side, round: number): Transition {
  if (game.calledOffBy !== null) return accept(game);
  if (round !== game.round) return refuse('stale');
  if (game.match.winner !== null)
    return accept(
      game.wantsRematch === otherSide(side) ? { ...game, ...NO_REMATCH, declinedBy: side } : game,
    );
  return isPlacing(game.match) ? accept({ ...game, calledOffBy: side }) : refuse('already-begun');
}

/** Ends whatever a player who is leaving the server still has going on: a battle is resigned, and the rest called off. */
export function leaveGame(game: OnlineGame, side: Side, clock: ServerClock): Transition {
  if (isOver(game)) return accept(game);
  if (isPlacing(game.match)) return callOff(game, side, game.round);
  return applyAction(
    game,
    side,
    { round: game.round, turn: game.match.turn, action: { type: 'resign' } },
    clock,
  );
}
