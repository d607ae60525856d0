// The messages that the server sends to a client.
import * as v from 'valibot';
import { type Rules, WEAPONS } from '../engine/board/rules.ts';
import { SIDES } from '../engine/match/match.ts';
import { validRules } from '../engine/match/valid-rules.ts';
import type { SeenEvent } from '../engine/match/view.ts';
import type { RefereeRefusal } from '../referee/connection.ts';
import { AnyAction, AnyWeapon, Cells, Code, Count, Name, PlayerId, REACTIONS, Slug } from './requests.ts';

export type OnlineGameRefusal =
  | RefereeRefusal
  | 'unknown-game'
  | 'wrong-secret'
  | 'full'
  | 'ended'
  | 'no-hints'
  | 'not-timed'
  | 'too-early'
  | 'not-over'
  | 'already-begun'
  | 'already-nudged'
  | 'nobody-to-nudge'
  | 'rival-left'
  | 'tournament-game';

export type RoomRefusal =
  | RefereeRefusal
  | 'unknown-room'
  | 'unknown-player'
  | 'not-member'
  | 'not-host'
  | 'not-allowed'
  | 'room-full'
  | 'room-closed'
  | 'removed'
  | 'too-many-rooms'
  | 'host-is-here'
  | 'unknown-member'
  | 'still-on'
  | 'too-few'
  | 'too-early'
  | 'not-over'
  | 'round-over'
  | 'joined-late'
  | 'too-many-entrants'
  | 'bad-date'
  | 'play-first';

/** Why a request failed. After `not-stored` or `too-many`, the same request may succeed later. */
export interface Refusal {
  readonly code:
    | OnlineGameRefusal
    | RoomRefusal
    | 'bad-message'
    | 'bad-rules'
    | 'too-large'
    | 'too-many'
    | 'server-error'
    | 'unknown-player'
    | 'key-in-use'
    | 'unknown-rival'
    | 'blocked'
    | 'already-challenged'
    | 'unknown-push-service'
    | VersionMismatch;
  /** For `bad-message` and `bad-rules`, the field that was missing or wrong. */
  readonly field?: string;
}

/** Why the server refuses a connection. */
export type VersionMismatch = 'client-too-old' | 'server-too-old';

const ValidRules = v.custom<Rules>((data) => validRules(data).ok);

export const Event: v.GenericSchema<unknown, SeenEvent> = v.object({
  type: v.picklist(['place', 'fire', ...WEAPONS, 'resign', 'claim']),
  isViewers: v.boolean(),
  isViewersTurn: v.boolean(),
  answers: v.array(
    v.variant('result', [
      v.object({ cell: Count, result: v.literal('water'), distance: v.exactOptional(Count) }),
      v.object({ cell: Count, result: v.literal('hit') }),
      v.object({ cell: Count, result: v.literal('sunk'), ship: Cells }),
    ]),
  ),
  weapon: v.exactOptional(AnyWeapon),
  count: v.exactOptional(Count),
  ownFleet: v.exactOptional(v.array(Cells)),
  enemyFleet: v.exactOptional(v.array(Cells)),
  outcome: v.exactOptional(v.picklist(['victory', 'defeat'])),
});

/** Everything that the server shows to somebody who has only the code. */
export const Invitation = v.object({
  host: Name,
  avatar: v.optional(Slug),
  rules: ValidRules,
  isTimed: v.boolean(),
});
export type Invitation = v.InferOutput<typeof Invitation>;

/** What other players may know about a player. */
export const PublicPlayer = v.object({ id: PlayerId, name: Name, avatar: Slug });
export type PublicPlayer = v.InferOutput<typeof PublicPlayer>;

/** All the moves of a finished round. The viewer is side 0. */
export const Moves = v.array(v.object({ side: v.picklist(SIDES), action: AnyAction }));

const Who = v.nullable(v.picklist(['viewer', 'rival']));

/** An online game as one player may see it. `events` holds this round's events, starting at index `from`. */
export const OnlineGameView = v.object({
  code: Code,
  version: Count,
  round: Count,
  rules: ValidRules,
  isTimed: v.boolean(),
  viewerStarts: v.boolean(),
  /** The room whose tournament this game is in. */
  room: v.optional(Code),
  /** The opponent's name, or null until an opponent joins. */
  rival: v.nullable(Name),
  /** The player who has the other seat, or who is challenged to take it. */
  rivalPlayer: v.optional(PublicPlayer),
  /** When the opponent last moved, by the server's clock. */
  rivalMovedAt: v.optional(Count),
  /** Who has nudged the other during this turn. */
  nudgedBy: v.optional(Who),
  wins: v.object({ viewer: Count, rival: Count }),
  wantsRematch: Who,
  /** The rules of that rematch, if they differ from this round's. */
  rematchRules: v.optional(ValidRules),
  /** Who declined the latest request for a rematch. Cleared when either player asks again. */
  declinedBy: v.optional(Who),
  calledOffBy: Who,
  /** `deadline` and `now` use the server's clock. An outage moves the deadline without changing `version`. */
  deadline: v.nullable(Count),
  now: Count,
  from: Count,
  events: v.array(Event),
  /** Sent with the round's final event. */
  record: v.optional(Moves),
});
export type OnlineGameView = v.InferOutput<typeof OnlineGameView>;

/** An attack that leaves the round going on. It holds only what differs from the view of the version before. */
export const ShotUpdate = v.object({
  type: v.literal('shot'),
  code: Code,
  version: Count,
  event: Event,
  movedAt: Count,
  deadline: v.nullable(Count),
  now: Count,
});
export type ShotUpdate = v.InferOutput<typeof ShotUpdate>;

/** `view` must be of the version before the shot's. */
export function viewAfterShot(view: OnlineGameView, shot: ShotUpdate): OnlineGameView {
  const { version, event, movedAt, deadline, now } = shot;
  const rivalMovedAt = event.isViewers ? view.rivalMovedAt : movedAt;
  return { ...view, version, events: [...view.events, event], rivalMovedAt, nudgedBy: null, deadline, now };
}

/** The reply to a request that changes a game. */
export const GameUpdate = v.union([ShotUpdate, OnlineGameView]);
export type GameUpdate = v.InferOutput<typeof GameUpdate>;

export const Challenge = v.object({
  code: Code,
  from: PublicPlayer,
  rules: ValidRules,
  isTimed: v.boolean(),
});
export type Challenge = v.InferOutput<typeof Challenge>;

/** The reply to `sync`. */
export const PlayerState = v.object({
  player: PublicPlayer,
  /** The games that the player's key opens. */
  codes: v.array(Code),
  /** The seats in the request whose secret opens nothing. */
  refused: v.array(Code),
  /** A whole view of each game whose version the device lacks. */
  views: v.array(OnlineGameView),
  challenges: v.array(Challenge),
  /** The rooms that the player is in. */
  rooms: v.optional(v.array(v.object({ code: Code, name: Name, members: Count, isRacing: v.boolean() })), []),
});
export type PlayerState = v.InferOutput<typeof PlayerState>;

/** A past opponent. `wins` has the rounds won by the viewer and by the rival, for each of their online games. */
export const Rival = v.object({
  ...PublicPlayer.entries,
  wins: v.record(Code, v.tuple([Count, Count])),
  playedAt: Count,
  isBlocked: v.boolean(),
});
export type Rival = v.InferOutput<typeof Rival>;

export const FinishedRound = v.object({
  code: Code,
  round: Count,
  rules: ValidRules,
  viewerStarts: v.boolean(),
  rival: Name,
  record: Moves,
  endedAt: Count,
});
export type FinishedRound = v.InferOutput<typeof FinishedRound>;

/** An event with no data. The client may have missed something, so it must not be idle. */
export const RESYNC_EVENT = 'resync';

export const Broadcast = v.variant('type', [
  ShotUpdate,
  v.object({ type: v.literal('change'), code: Code, view: OnlineGameView }),
  /** `tab` identifies one of the opponent's connections. */
  v.object({
    type: v.literal('presence'),
    code: Code,
    tab: v.string(),
    isHere: v.boolean(),
    isIdle: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('reaction'), code: Code, reaction: v.picklist(REACTIONS) }),
  /** A challenge to the player was made, answered or withdrawn. `sync` says which. */
  v.object({ type: v.literal('challenged'), code: Code }),
]);
export type Broadcast = v.InferOutput<typeof Broadcast>;
