// The only place where a stored game becomes a message for a client. Fields are copied one by one, so that a
// new field cannot leak by default.
import { otherSide, type Side } from '../../src/engine/match/match.ts';
import { seenEvents } from '../../src/engine/match/view.ts';
import type { Invitation, OnlineGameView } from '../../src/protocol/replies.ts';
import type { OnlineGame } from './online-game.ts';
import { type ServerClock, wallTimeOf } from './turn-clock.ts';

export function invitationTo({ seats, match, isTimed }: OnlineGame): Invitation {
  return { host: seats[0]?.name ?? '', rules: match.rules, isTimed };
}

export function viewFor(game: OnlineGame, viewer: Side, from: number, clock: ServerClock): OnlineGameView {
  const { match } = game;
  const opponent = otherSide(viewer);
  const who = (side: Side | null): OnlineGameView['wantsRematch'] =>
    side === null ? null : side === viewer ? 'viewer' : 'rival';
  const events = seenEvents(match, viewer, from);
  return {
    code: game.code,
    version: game.version,
    round: game.round,
    rules: match.rules,
    isTimed: game.isTimed,
    viewerStarts: match.first === viewer,
    rival: game.seats[opponent]?.name ?? null,
    wins: { viewer: game.wins[viewer], rival: game.wins[opponent] },
    wantsRematch: who(game.wantsRematch),
    declinedBy: who(game.declinedBy ?? null),
    calledOffBy: who(game.calledOffBy),
    deadline: game.deadline === null ? null : wallTimeOf(game.deadline, clock),
    now: clock.now,
    from,
    events,
    record: events.at(-1)?.outcome
      ? match.events.map(({ side, action }) => ({ side: side === viewer ? 0 : 1, action }))
      : undefined,
  };
}
