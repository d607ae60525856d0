// The only place where a stored game becomes a message for a client. Fields are copied one by one, so that a
// new field cannot leak by default.
import { type Move, otherSide, type Side } from '../../src/engine/match/match.ts';
import { seenEvent, seenEvents } from '../../src/engine/match/view.ts';
import { required } from '../../src/engine/result.ts';
import type { Challenge, Invitation, OnlineGameView, ShotUpdate } from '../../src/protocol/replies.ts';
import { publicPartOf } from '../players/player.ts';
import { nameOf, type OnlineGame } from './online-game.ts';
import { type ServerClock, wallTimeOf } from './turn-clock.ts';

export function invitationTo({ seats: [host], match, isTimed }: OnlineGame): Invitation {
  return { host: nameOf(host), avatar: host?.player?.avatar, rules: match.rules, isTimed };
}

export function challengeIn({ code, seats: [host], match, isTimed }: OnlineGame): Challenge | undefined {
  return host?.player ? { code, from: publicPartOf(host.player), rules: match.rules, isTimed } : undefined;
}

/** The moves of a finished round, with the viewer as side 0. */
export function recordFor(moves: readonly Move[], viewer: Side): Move[] {
  return moves.map(({ side, action }) => ({ side: side === viewer ? 0 : 1, action }));
}

/** The short form of the view of a game whose latest change was a shot. */
export function shotFor(game: OnlineGame, viewer: Side, clock: ServerClock): ShotUpdate {
  const { code, version, match, movedAt, deadline } = game;
  const event = required(match.events.at(-1), 'shot');
  return {
    type: 'shot',
    code,
    version,
    event: seenEvent(match, event, viewer),
    movedAt: required(movedAt[event.side], 'time of the shot'),
    deadline: deadline === null ? null : wallTimeOf(deadline, clock),
    now: clock.now,
  };
}

export function viewFor(game: OnlineGame, viewer: Side, from: number, clock: ServerClock): OnlineGameView {
  const { match } = game;
  const opponent = otherSide(viewer);
  const who = (side: Side | null): OnlineGameView['wantsRematch'] =>
    side === null ? null : side === viewer ? 'viewer' : 'rival';
  const rivalPlayer = game.seats[opponent]?.player;
  const events = seenEvents(match, viewer, from);
  return {
    code: game.code,
    version: game.version,
    round: game.round,
    rules: match.rules,
    isTimed: game.isTimed,
    viewerStarts: match.first === viewer,
    room: game.room ?? undefined,
    rival: game.isJoined ? nameOf(game.seats[opponent]) : null,
    rivalPlayer: rivalPlayer ? publicPartOf(rivalPlayer) : undefined,
    rivalMovedAt: game.movedAt[opponent] ?? undefined,
    nudgedBy: who(game.nudgedBy),
    wins: { viewer: game.wins[viewer], rival: game.wins[opponent] },
    wantsRematch: who(game.wantsRematch),
    rematchRules: game.rematchRules ?? undefined,
    declinedBy: who(game.declinedBy),
    calledOffBy: who(game.calledOffBy),
    deadline: game.deadline === null ? null : wallTimeOf(game.deadline, clock),
    now: clock.now,
    from,
    events,
    record: events.at(-1)?.outcome ? recordFor(match.events, viewer) : undefined,
  };
}
