// What the server sends about rooms. Times are by the server's clock.
import * as v from 'valibot';
import { Event, Moves } from './replies.ts';
import { AnyAction, Cells, Code, Count, Name, Slug } from './requests.ts';
import { Preset, TOURNAMENT_FORMATS } from './room-requests.ts';

/** A member, or with a negative id a computer player. A name that two members share ends in a number. */
export const Person = v.object({ id: v.pipe(v.number(), v.integer()), name: v.string(), avatar: Slug });
export type Person = v.InferOutput<typeof Person>;

export const isComputer = ({ id }: Pick<Person, 'id'>): boolean => id < 0;

/** Everything that the server shows to somebody who is about to join. */
export const RoomInvitation = v.object({
  name: Name,
  host: v.nullable(Person),
  members: Count,
  /** Those that the members have. */
  avatars: v.array(Person.entries.avatar),
  isClosed: v.boolean(),
  rules: Preset,
});
export type RoomInvitation = v.InferOutput<typeof RoomInvitation>;

/** How far a hunt has got. It names no cell, because the other racers see it. `ms` is the time of the latest hit. */
const PROGRESS = { turns: Count, hits: Count, sunk: Count, ms: Count };

/** `points` are those of the earlier rounds. */
const Racer = v.object({ ...Person.entries, ...PROGRESS, place: Count, points: Count });
export type Racer = v.InferOutput<typeof Racer>;

const Standing = v.object({
  ...Person.entries,
  place: Count,
  points: Count,
  /** The place before the latest round. */
  formerPlace: Count,
  /** The latest round, unless the racer missed it. */
  round: v.nullable(v.object({ ...PROGRESS, place: Count, points: Count })),
});
export type Standing = v.InferOutput<typeof Standing>;

const Race = v.object({
  number: Count,
  rules: Preset,
  round: Count,
  startsAt: Count,
  endsAt: Count,
  /** Null while the round is on. */
  endedAt: v.nullable(Count),
  /** When the next round's countdown begins. Null while a round is on, and after the last. */
  nextAt: v.nullable(Count),
  isOver: v.boolean(),
});
export type RaceView = v.InferOutput<typeof Race>;

const Results = v.object({
  fleet: v.array(Cells),
  /** The hunt that won the round. */
  best: v.nullable(v.object({ by: Person, actions: v.array(AnyAction) })),
  racers: Count,
  /** Best first. Without the detail `standings`, only the first few and the viewer's. */
  standings: v.array(Standing),
});
export type RoundResults = v.InferOutput<typeof Results>;

const Match = v.object({
  round: Count,
  /** The two entrants' ids. Null is a bye, or a winner who is not known yet. */
  sides: v.tuple([v.nullable(Count), v.nullable(Count)]),
  /** `decided` means that the match was settled without a whole game. */
  stage: v.picklist(['waiting', 'playing', 'played', 'decided']),
  winner: v.nullable(Count),
});
export type MatchView = v.InferOutput<typeof Match>;

const Entrant = v.object({
  ...Person.entries,
  hasLeft: v.boolean(),
  place: Count,
  wins: Count,
  losses: Count,
});
export type Entrant = v.InferOutput<typeof Entrant>;

const Bracket = v.object({ entrants: v.array(Entrant), matches: v.array(Match) });
export type Bracket = v.InferOutput<typeof Bracket>;

const Tournament = v.object({
  number: Count,
  format: v.picklist(TOURNAMENT_FORMATS),
  rules: Preset,
  isLive: v.boolean(),
  /** Empty until it is over. All play all can have several. */
  winners: v.array(Person),
});
export type TournamentView = v.InferOutput<typeof Tournament>;

/** A room as one connection sees it. The server sends each part again when it changes. */
export const RoomView = v.object({
  room: v.object({
    name: Name,
    isClosed: v.boolean(),
    rules: Preset,
    host: v.nullable(Person),
    /** The numbers of races and of tournaments that have been started. */
    races: Count,
    tournaments: Count,
  }),
  /** Null on a big screen that is no member's. */
  you: v.nullable(v.object({ ...Person.entries, mayTakeOver: v.boolean() })),
  attendance: v.object({ members: Count, here: Count }),
  /** Those who are here, in the order of joining. A phone gets only the first few. */
  faces: v.array(Person),
  members: v.nullable(v.array(v.object({ ...Person.entries, isHere: v.boolean() }))),
  race: v.nullable(Race),
  /** The round that is on. A phone gets only the leaders and its own racer, who is missing for a latecomer. */
  round: v.nullable(v.object({ count: Count, finished: Count, racers: v.array(Racer) })),
  /** The round that has ended. */
  results: v.nullable(Results),
  tournament: v.nullable(Tournament),
  /** The viewer's tournament game that is waiting to be played. */
  nextGame: v.nullable(v.object({ code: Code, opponent: Person })),
  bracket: v.nullable(Bracket),
  /** The version of the game that the viewer is looking at. */
  spectated: v.nullable(Count),
});
export type RoomView = v.InferOutput<typeof RoomView>;

/** The socket event that carries a `RoomUpdate`. */
export const ROOM_EVENT = 'room';

/** After `isGone` the connection no longer watches the room: it was deleted, or the viewer is not a member now. */
export const RoomUpdate = v.union([
  v.object({ code: Code, now: Count, parts: v.partial(RoomView) }),
  v.object({ code: Code, isGone: v.literal(true) }),
]);
export type RoomUpdate = v.InferOutput<typeof RoomUpdate>;

/** `from` is the number of events before these. */
export const HuntEvents = v.object({ from: Count, events: v.array(Event) });
export type HuntEvents = v.InferOutput<typeof HuntEvents>;

/** A tournament game as an onlooker sees it, from the first entrant's side. `record` comes with its end. */
export const SpectatedGame = v.object({
  ...HuntEvents.entries,
  firstSideStarts: v.boolean(),
  isCalledOff: v.boolean(),
  record: v.optional(Moves),
});
export type SpectatedGame = v.InferOutput<typeof SpectatedGame>;

const WeekRow = v.object({ ...Person.entries, place: Count, points: Count, days: Count });

export const DailyTable = v.object({
  par: Count,
  /** Best first. A hinted or late result has no place. */
  today: v.array(
    v.object({
      ...Person.entries,
      place: v.nullable(Count),
      shots: Count,
      isHinted: v.boolean(),
      isLate: v.boolean(),
    }),
  ),
  week: v.array(WeekRow),
  lastWeeksWinners: v.array(WeekRow),
});
export type DailyTable = v.InferOutput<typeof DailyTable>;
