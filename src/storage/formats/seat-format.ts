import * as v from 'valibot';
import { check, type Format } from './envelope.ts';
import { Count, Id, Name } from './fields.ts';

/**
 * How an online game stands. `joining` is a seat that the server has not confirmed, `sending` one with a request
 * that waits, and `done` one whose end was seen.
 */
export const STAGES = [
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
export type Stage = (typeof STAGES)[number];

const SeatDocument = v.object({
  code: Id,
  secret: Id,
  rival: Name,
  /** Missing under house rules. */
  preset: v.optional(Id),
  stage: v.picklist(STAGES),
  playedAt: v.number(),
  /** The last round whose end the player has seen. */
  seenRound: Count,
  /** What is no move yet, the requests to send, and the server's last word. Only online play's own code reads these. */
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
