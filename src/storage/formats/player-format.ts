import * as v from 'valibot';
import { check, type Format } from './envelope.ts';
import { Count, Id, Name } from './fields.ts';

const PROFILE = { id: Id, name: Name, avatar: Id };

const PlayerDocument = v.object({
  key: Id,
  /** What the server last said about the player. Missing until the key is registered. */
  profile: v.optional(v.object(PROFILE)),
  /** The device's previous key, until the server has replaced it with this one, or merged its player into this one. */
  former: v.optional(v.object({ key: Id, request: v.picklist(['replace-key', 'merge']) })),
  /** The player came from another device, so their name and their past games are still to be fetched. */
  hasMoved: v.optional(v.boolean()),
  /** The player asked for notifications in this browser. */
  wantsPush: v.optional(v.boolean()),
  /** These three are copies of the server's lists, so that the menu has them at once. */
  rivals: v.array(
    v.object({ ...PROFILE, wins: v.record(Id, v.tuple([Count, Count])), isBlocked: v.boolean() }),
  ),
  challenges: v.array(v.object({ code: Id, from: v.object(PROFILE), preset: v.optional(Id) })),
  rooms: v.optional(v.array(v.object({ code: Id, name: Name, members: Count, isRacing: v.boolean() })), []),
  /** The dates of the recent dailies that the server has been sent. */
  postedDailies: v.optional(v.array(Id), []),
});
/** Who this device is in online play. */
export type PlayerDocument = Readonly<v.InferOutput<typeof PlayerDocument>>;
export type StoredRival = PlayerDocument['rivals'][number];

export const PLAYER_FORMAT: Format<PlayerDocument> = {
  name: 'miniflota-player',
  version: 1,
  write: (player) => player,
  read: (fields) => check(PlayerDocument, fields),
};
