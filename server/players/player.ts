import type { PublicPlayer } from '../../src/protocol/replies.ts';

/** A player is a key. The server has only its hash, and what other players may know. */
export interface Player extends PublicPlayer {
  readonly keyHash: string;
}

export function publicPartOf({ id, name, avatar }: Player): PublicPlayer {
  return { id, name, avatar };
}
