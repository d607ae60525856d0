// The requests that a client can send to the server.
import * as v from 'valibot';
import { AXES } from '../engine/board/weapons.ts';
import type { Action } from '../engine/match/match.ts';
import { integerIn } from '../engine/match/valid-rules.ts';
import { isShortName, tidyName } from '../engine/player-name.ts';
import { CODE, SECRET } from './game-codes.ts';

export const PROTOCOL_VERSION = 1;
/** What the page sends as it connects. `wantsShots` asks for a `ShotUpdate` in place of a view, where one will do. */
export const HANDSHAKE = { protocol: PROTOCOL_VERSION, wantsShots: true };
/** Relative to the server's own address. */
export const SOCKET_PATH = 'socket/';
export const MAX_REQUEST_BYTES = 8192;
export const TURN_MS = 60_000;
/** A client polls this often, because an announcement can be lost. */
export const POLL_MS = 10_000;
/** A client that is idle polls only this often. `poll-schedule.ts` says when it is. */
export const IDLE_POLL_MS = 300_000;
/** The limit on online games that one connection can watch, and that one `sync` covers. */
export const MAX_WATCHED_GAMES = 200;
/** The limit on seats with a secret of their own in one `sync`. */
export const MAX_SYNCED_SEATS = 50;
/** `sync` reports a finished game for this many days, even to a device that does not ask for it. */
export const RECENT_DAYS = 5;
/** A daily can be posted to a player's rooms for this many days. */
export const DAILY_POSTING_DAYS = 14;
/** The limit on requests that one connection can have waiting for a reply. */
export const MAX_PENDING_REQUESTS = 110;

export const REACTIONS = ['luck', 'nice', 'close', 'ouch', 'thinking', 'thanks'] as const;
export type Reaction = (typeof REACTIONS)[number];

export const Count = integerIn(0, Number.MAX_SAFE_INTEGER);
export const Code = v.pipe(v.string(), v.regex(CODE));
export const Secret = v.pipe(v.string(), v.regex(SECRET));
export const Name = v.pipe(v.string(), v.check(isShortName), v.transform(tidyName));
export const PlayerId = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));
/** The name of an avatar or a language. A reader that does not know it uses its own default. */
export const Slug = v.pipe(v.string(), v.regex(/^[a-z]{1,20}$/));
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

/** `secret` is the seat's own secret, or the key of the player who has the seat. */
const SEAT = { code: Code, secret: Secret };
const PROFILE = { key: Secret, name: Name, avatar: Slug };

const base64Url = (characters: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(new RegExp(`^[\\w-]{${characters}}={0,2}$`)));
const Endpoint = v.pipe(v.string(), v.maxLength(2000));
/** The folder of a page on its own host, such as `/games/flota/`. */
export const SitePath = v.pipe(v.string(), v.maxLength(200), v.regex(/^\/([\w.~%+@-]+\/)*$/));
/** For a link's preview. An unusable value is left out, since play does not need it. */
export const PAGE = {
  language: v.fallback(v.optional(Slug), undefined),
  path: v.fallback(v.optional(SitePath), undefined),
};

export const Request = v.variant('type', [
  v.object({
    type: v.literal('invite'),
    secret: Secret,
    name: Name,
    rules: v.unknown(),
    isTimed: v.boolean(),
    /** With a key, the seat belongs to that player, and `secret` only makes the request safe to resend. */
    key: v.optional(Secret),
    /** Reserves the other seat for a past opponent, which makes the invitation a challenge. */
    rival: v.optional(PlayerId),
    ...PAGE,
  }),
  v.object({ type: v.literal('look'), code: Code }),
  v.object({ type: v.literal('join'), ...SEAT, name: Name, key: v.optional(Secret) }),
  v.object({
    type: v.literal('watch'),
    ...SEAT,
    isHere: v.boolean(),
    version: v.optional(Count),
    /** The client will not repeat this for up to `IDLE_POLL_MS`. */
    isIdle: v.optional(v.boolean()),
  }),
  v.object({
    type: v.literal('act'),
    ...SEAT,
    round: Count,
    turn: Count,
    action: AnyAction,
    /** False when a queued fleet is sent while the player is looking at another screen. */
    isHere: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('rematch'), ...SEAT, round: Count, rules: v.optional(v.unknown()) }),
  v.object({ type: v.literal('withdraw-rematch'), ...SEAT, round: Count }),
  v.object({ type: v.literal('call-off'), ...SEAT, round: Count }),
  v.object({ type: v.literal('react'), ...SEAT, reaction: v.picklist(REACTIONS) }),
  v.object({ type: v.literal('nudge'), ...SEAT, round: Count, turn: Count }),
  v.object({ type: v.literal('decline'), ...SEAT }),

  v.object({ type: v.literal('register'), ...PROFILE }),
  v.object({ type: v.literal('profile'), ...PROFILE }),
  v.object({
    type: v.literal('sync'),
    key: Secret,
    /** The version that the device has of each game, or 0 to get the whole game again. */
    versions: v.pipe(v.record(Code, Count), v.maxEntries(MAX_WATCHED_GAMES)),
    seats: v.pipe(v.array(v.object(SEAT)), v.maxLength(MAX_SYNCED_SEATS)),
    isVisible: v.boolean(),
  }),
  v.object({ type: v.literal('rivals'), key: Secret }),
  v.object({ type: v.literal('history'), key: Secret }),
  v.object({ type: v.literal('block'), key: Secret, rival: PlayerId, isBlocked: v.boolean() }),
  v.object({ type: v.literal('replace-key'), key: Secret, formerKey: Secret }),
  v.object({ type: v.literal('merge'), key: Secret, formerKey: Secret }),
  v.object({ type: v.literal('forget'), key: Secret }),

  v.object({ type: v.literal('push-key') }),
  v.object({
    type: v.literal('subscribe'),
    key: Secret,
    endpoint: Endpoint,
    p256dh: base64Url(87),
    auth: base64Url(22),
    language: Slug,
  }),
  v.object({ type: v.literal('unsubscribe'), key: Secret, endpoint: Endpoint }),
]);
export type Request = v.InferOutput<typeof Request>;
export type RequestOf<Type extends Request['type']> = Extract<Request, { type: Type }>;
