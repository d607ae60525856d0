// The messages that the server sends to a client.
import * as v from 'valibot';
import { type Rules, WEAPONS } from '../engine/board/rules.ts';
import { SIDES } from '../engine/match/match.ts';
import { validRules } from '../engine/match/valid-rules.ts';
import type { SeenEvent } from '../engine/match/view.ts';
import type { RefereeRefusal } from '../referee/connection.ts';
import { AnyAction, AnyWeapon, Cells, Code, Count, Name, REACTIONS } from './requests.ts';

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
  | 'already-begun';

/** Why a request failed. After `not-stored` or `too-many`, the same request may succeed later. */
export interface Refusal {
  readonly code:
    | OnlineGameRefusal
    | 'bad-message'
    | 'bad-rules'
    | 'too-large'
    | 'too-many'
    | 'server-error'
    | VersionMismatch;
  /** For `bad-message` and `bad-rules`, the field that was missing or wrong. */
  readonly field?: string;
}

/** Why the server refuses a connection. */
export type VersionMismatch = 'client-too-old' | 'server-too-old';

const ValidRules = v.custom<Rules>((data) => validRules(data).ok);

const Event: v.GenericSchema<unknown, SeenEvent> = v.object({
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
export const Invitation = v.object({ host: Name, rules: ValidRules, isTimed: v.boolean() });
export type Invitation = v.InferOutput<typeof Invitation>;

const Who = v.nullable(v.picklist(['viewer', 'rival']));

/** An online game as one player may see it. `events` holds this round's events, starting at index `from`. */
export const OnlineGameView = v.object({
  code: Code,
  version: Count,
  round: Count,
  rules: ValidRules,
  isTimed: v.boolean(),
  viewerStarts: v.boolean(),
  /** The opponent's name, or null until an opponent joins. */
  rival: v.nullable(Name),
  wins: v.object({ viewer: Count, rival: Count }),
  wantsRematch: Who,
  /** Who declined the latest request for a rematch. Cleared when either player asks again. */
  declinedBy: v.optional(Who),
  calledOffBy: Who,
  /** `deadline` and `now` use the server's clock. An outage moves the deadline without changing `version`. */
  deadline: v.nullable(Count),
  now: Count,
  from: Count,
  events: v.array(Event),
  /** All the moves of the game, sent with its final event. The viewer is side 0. */
  record: v.optional(v.array(v.object({ side: v.picklist(SIDES), action: AnyAction }))),
});
export type OnlineGameView = v.InferOutput<typeof OnlineGameView>;

export const Broadcast = v.variant('type', [
  v.object({ type: v.literal('change'), code: Code, view: OnlineGameView }),
  /** `tab` identifies one of the opponent's connections. */
  v.object({ type: v.literal('presence'), code: Code, tab: v.string(), isHere: v.boolean() }),
  v.object({ type: v.literal('reaction'), code: Code, reaction: v.picklist(REACTIONS) }),
]);
export type Broadcast = v.InferOutput<typeof Broadcast>;
