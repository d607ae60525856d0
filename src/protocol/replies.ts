// What the server says to a client.
import * as v from 'valibot';
import { SIDES } from '../engine/match/match.ts';
import { validRules } from '../engine/match/valid-rules.ts';
import type { SeenEvent } from '../engine/match/view.ts';
import { type Rules, WEAPONS } from '../engine/sea/rules.ts';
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

/** After `not-stored` or `too-many`, the same request may pass later. */
export interface Refusal {
  readonly code:
    | OnlineGameRefusal
    | 'bad-message'
    | 'bad-rules'
    | 'too-large'
    | 'too-many'
    | 'server-error'
    | Mismatch;
  /** What was missing or wrong in a bad message, or in bad rules. */
  readonly field?: string;
}

/** Why a connection is turned away. */
export type Mismatch = 'client-too-old' | 'server-too-old';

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

/** All that is shown to somebody who only has the code. */
export const Invitation = v.object({ host: Name, rules: ValidRules, isTimed: v.boolean() });
export type Invitation = v.InferOutput<typeof Invitation>;

const Who = v.nullable(v.picklist(['viewer', 'rival']));

/** A table as one seat may know it, with the events of this round from number `from` on. */
export const OnlineGameView = v.object({
  code: Code,
  version: Count,
  round: Count,
  rules: ValidRules,
  isTimed: v.boolean(),
  viewerStarts: v.boolean(),
  /** Null while the other seat is empty. */
  rival: v.nullable(Name),
  wins: v.object({ viewer: Count, rival: Count }),
  wantsRematch: Who,
  /** Who turned down the latest request for a rematch, until either asks again. */
  declinedBy: v.optional(Who),
  calledOffBy: Who,
  /** Both by the server's clock. An outage moves the deadline, with no new version. */
  deadline: v.nullable(Count),
  now: Count,
  from: Count,
  events: v.array(Event),
  /** Along with the event that ends a game, all its moves. The viewer is side 0. */
  record: v.optional(v.array(v.object({ side: v.picklist(SIDES), action: AnyAction }))),
});
export type OnlineGameView = v.InferOutput<typeof OnlineGameView>;

export const Announcement = v.variant('type', [
  v.object({ type: v.literal('change'), code: Code, view: OnlineGameView }),
  /** `tab` tells apart the rival's connections. */
  v.object({ type: v.literal('presence'), code: Code, tab: v.string(), isHere: v.boolean() }),
  v.object({ type: v.literal('reaction'), code: Code, reaction: v.picklist(REACTIONS) }),
]);
export type Announcement = v.InferOutput<typeof Announcement>;
