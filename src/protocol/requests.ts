// The requests that a client can send to the server.
import * as v from 'valibot';
import { AXES } from '../engine/board/weapons.ts';
import type { Action } from '../engine/match/match.ts';
import { integerIn } from '../engine/match/valid-rules.ts';
import { isShortName, tidyName } from '../engine/player-name.ts';
import { CODE, SECRET } from './game-codes.ts';

export const PROTOCOL_VERSION = 1;
/** Relative to the server's own address. */
export const SOCKET_PATH = 'socket/';
export const MAX_REQUEST_BYTES = 8192;
export const TURN_MS = 60_000;
/** A client polls this often, so a lost broadcast delays a game by at most this long. */
export const POLL_MS = 10_000;
/** The limit on online games that one connection can watch. */
export const MAX_WATCHED_GAMES = 200;
/** The limit on requests that one connection can have waiting for a reply. */
export const MAX_PENDING_REQUESTS = 110;

export const REACTIONS = ['luck', 'nice', 'close', 'ouch', 'thinking', 'thanks'] as const;
export type Reaction = (typeof REACTIONS)[number];

export const Count = integerIn(0, Number.MAX_SAFE_INTEGER);
export const Code = v.pipe(v.string(), v.regex(CODE));
const Secret = v.pipe(v.string(), v.regex(SECRET));
export const Name = v.pipe(v.string(), v.check(isShortName), v.transform(tidyName));
/** Only the shape is checked here. The engine checks that the cells are on the board. */
export const Cells = v.array(Count);

export const AnyWeapon = v.variant('type', [
  v.object({ type: v.picklist(['radar', 'barrage']), cell: Count }),
  v.object({ type: v.literal('torpedo'), axis: v.picklist(AXES), line: Count }),
]);

export const AnyAction: v.GenericSchema<unknown, Action> = v.variant('type', [
  v.object({ type: v.literal('place'), fleet: v.array(Cells) }),
  v.object({ type: v.literal('fire'), cells: Cells }),
  AnyWeapon,
  v.object({ type: v.picklist(['hint', 'reveal', 'resign', 'claim']) }),
]);

const SEAT = { code: Code, secret: Secret };

export const Request = v.variant('type', [
  v.object({
    type: v.literal('invite'),
    secret: Secret,
    name: Name,
    rules: v.unknown(),
    isTimed: v.boolean(),
  }),
  v.object({ type: v.literal('look'), code: Code }),
  v.object({ type: v.literal('join'), ...SEAT, name: Name }),
  v.object({ type: v.literal('watch'), ...SEAT, isHere: v.boolean(), version: v.optional(Count) }),
  v.object({
    type: v.literal('act'),
    ...SEAT,
    round: Count,
    turn: Count,
    action: AnyAction,
    /** False when a queued fleet is sent while the player is looking at another screen. */
    isHere: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('rematch'), ...SEAT, round: Count }),
  v.object({ type: v.literal('withdraw-rematch'), ...SEAT, round: Count }),
  v.object({ type: v.literal('call-off'), ...SEAT, round: Count }),
  v.object({ type: v.literal('react'), ...SEAT, reaction: v.picklist(REACTIONS) }),
]);
export type Request = v.InferOutput<typeof Request>;
export type RequestOf<Type extends Request['type']> = Extract<Request, { type: Type }>;
