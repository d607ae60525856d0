// The requests about rooms.
import * as v from 'valibot';
import { PRESET_IDS } from '../engine/match/presets.ts';
import { AnyAction, Code, Count, Name, PAGE, Secret } from './requests.ts';

export const MAX_MEMBERS = 200;
/** The limit on the rooms that one player is in. */
export const MAX_ROOMS = 20;
export const MAX_ALL_PLAY_ALL = 16;
export const RACE_ROUNDS = 5;
export const ROUND_MS = 90_000;
/** Computer players fill a race up to this many racers. */
export const FILLED_RACE = 4;

export const TOURNAMENT_FORMATS = ['knockout', 'all-play-all'] as const;
export type TournamentFormat = (typeof TOURNAMENT_FORMATS)[number];

/** The parts of a view that grow with the room. A phone asks for one only while it shows it. */
export const DETAILS = ['members', 'standings', 'bracket'] as const;
export type Detail = (typeof DETAILS)[number];

export const Preset = v.picklist(PRESET_IDS);
/** A calendar day. `Date` would take 30 February as a day in March, so the day is written back and compared. */
const Day = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((date) => new Date(date).toJSON()?.startsWith(date)),
);
/** A daily has 49 cells, and a hint can come before each shot. */
const MAX_DAILY_ACTIONS = 100;

const MEMBER = { code: Code, key: Secret };
const ROUND = { ...MEMBER, race: Count, round: Count };
const MATCH = { ...MEMBER, tournament: Count, match: Count };

export const RoomRequest = v.variant('type', [
  /** `secret` only makes the request safe to resend. */
  v.object({ type: v.literal('create-room'), key: Secret, secret: Secret, name: Name, ...PAGE }),
  v.object({ type: v.literal('look-room'), code: Code }),
  v.object({ type: v.literal('join-room'), ...MEMBER }),
  v.object({ type: v.literal('leave-room'), ...MEMBER }),
  v.object({
    type: v.literal('watch-room'),
    code: Code,
    /** A big screen needs none. */
    key: v.optional(Secret),
    isScreen: v.boolean(),
    isHere: v.boolean(),
    details: v.pipe(v.array(v.picklist(DETAILS)), v.maxLength(DETAILS.length)),
    /** The tournament match that the viewer is looking at. */
    match: v.optional(Count),
    /** Asks for every part of the view, and not only for those that change. */
    isFresh: v.boolean(),
  }),
  v.object({ type: v.literal('unwatch-room') }),
  v.object({
    type: v.literal('set-room'),
    ...MEMBER,
    name: v.optional(Name),
    isClosed: v.optional(v.boolean()),
    rules: v.optional(Preset),
  }),
  v.object({ type: v.literal('rename-member'), ...MEMBER, member: Count, name: Name }),
  v.object({ type: v.literal('remove-member'), ...MEMBER, member: Count }),
  v.object({ type: v.literal('hand-over'), ...MEMBER, member: Count }),
  v.object({ type: v.literal('take-over'), ...MEMBER }),

  v.object({ type: v.literal('start-race'), ...MEMBER, race: Count, hasComputers: v.boolean() }),
  v.object({ type: v.literal('next-round'), ...ROUND }),
  v.object({ type: v.literal('stop-race'), ...MEMBER, race: Count }),
  v.object({ type: v.literal('race-hunt'), ...ROUND }),
  v.object({ type: v.literal('race-act'), ...ROUND, turn: Count, action: AnyAction }),

  v.object({
    type: v.literal('post-daily'),
    key: Secret,
    date: Day,
    actions: v.pipe(v.array(AnyAction), v.maxLength(MAX_DAILY_ACTIONS)),
    isLate: v.boolean(),
  }),
  v.object({ type: v.literal('daily-table'), ...MEMBER, date: Day }),
  v.object({ type: v.literal('daily-hunt'), ...MEMBER, date: Day, member: Count }),

  v.object({
    type: v.literal('start-tournament'),
    ...MEMBER,
    tournament: Count,
    format: v.picklist(TOURNAMENT_FORMATS),
    isLive: v.boolean(),
  }),
  v.object({ type: v.literal('decide-match'), ...MATCH, winner: Count }),
  v.object({ type: v.literal('stop-tournament'), ...MEMBER, tournament: Count }),
  /** Like `watch-room`, it needs no key, since a big screen shows games too. */
  v.object({ type: v.literal('spectate'), ...MATCH, key: v.optional(Secret), from: Count }),
]);
export type RoomRequest = v.InferOutput<typeof RoomRequest>;
export type RoomRequestOf<Type extends RoomRequest['type']> = Extract<RoomRequest, { type: Type }>;
