import * as v from 'valibot';
import { check, type Format } from './envelope.ts';
import { Count, Id, Name } from './fields.ts';

/**
 * The state of an online game. `joining` means that the server has not confirmed the seat yet, `sending` that a
 * request is waiting to be sent, and `done` that the player has seen the end.
 */
const SEAT_STAGES = [
  'joining',
  'sending',
  'invited',
  'placing',
  'waiting',
  'ours',
  'theirs',
  'victory',
  'defeat',
  'asked',
  'offered',
  'called-off',
  'gone',
  'done',
] as const;
export type SeatStage = (typeof SEAT_STAGES)[number];

const SeatDocument = v.object({
  code: Id,
  /** The key of the player, or for a seat from before there were players, its own secret. */
  secret: Id,
  rival: Name,
  avatar: v.optional(Id),
  isNudged: v.optional(v.boolean()),
  /** Missing under house rules. */
  preset: v.optional(Id),
  stage: v.picklist(SEAT_STAGES),
  playedAt: v.number(),
  /** The last round whose end the player has seen. */
  seenRound: Count,
  /** Only online play reads these: the player's draft, the requests not yet sent, and the server's latest view. */
  hand: v.optional(v.unknown()),
  waiting: v.optional(v.array(v.unknown())),
  view: v.optional(v.unknown()),
});
export type SeatDocument = Readonly<v.InferOutput<typeof SeatDocument>>;

export const SEAT_FORMAT: Format<SeatDocument> = {
  name: 'miniflota-seat',
  version: 2,
  write: (seat) => seat,
  read: (fields) => check(SeatDocument, fields),
};
