// The only place where a table is put into words for a client. Each field is named, so none leaks by default.
import { otherSide, type Side } from '../src/engine/match/match.ts';
import { seenEvents } from '../src/engine/match/view.ts';
import type { Invitation, OnlineGameView } from '../src/protocol/replies.ts';
import type { Table } from './table.ts';
import { type Clock, wallTimeOf } from './turn-clock.ts';

export function invitationTo({ seats, match, isTimed }: Table): Invitation {
  return { host: seats[0]?.name ?? '', rules: match.rules, isTimed };
}

export function viewFor(table: Table, viewer: Side, from: number, clock: Clock): OnlineGameView {
  const { match } = table;
  const rival = otherSide(viewer);
  const who = (side: Side | null): OnlineGameView['wantsRematch'] =>
    side === null ? null : side === viewer ? 'viewer' : 'rival';
  const events = seenEvents(match, viewer, from);
  return {
    code: table.code,
    version: table.version,
    round: table.round,
    rules: match.rules,
    isTimed: table.isTimed,
    viewerStarts: match.first === viewer,
    rival: table.seats[rival]?.name ?? null,
    wins: { viewer: table.wins[viewer], rival: table.wins[rival] },
    wantsRematch: who(table.wantsRematch),
    declinedBy: who(table.declinedBy ?? null),
    calledOffBy: who(table.calledOffBy),
    deadline: table.deadline === null ? null : wallTimeOf(table.deadline, clock),
    now: clock.now,
    from,
    events,
    record: events.at(-1)?.outcome
      ? match.events.map(({ side, action }) => ({ side: side === viewer ? 0 : 1, action }))
      : undefined,
  };
}
