// A channel is named after the hash of the key or the secret that opens it. So a key that has been replaced stops
// receiving announcements at once, in every process.
import type { Side } from '../../src/engine/match/match.ts';
import type { OnlineGame } from './online-game.ts';

/** A player's one channel carries all their games. A seat's secret opens only its own game's. */
export function channelFor({ code, seats }: OnlineGame, side: Side, hash: string): string {
  return seats[side]?.player?.keyHash === hash ? hash : `${code} ${hash}`;
}

/** The channels of everybody who has this seat. */
export function channelsOf(game: OnlineGame, side: Side): string[] {
  const seat = side === 0 || game.isJoined ? game.seats[side] : undefined;
  const channels = seat?.player ? [seat.player.keyHash] : [];
  if (seat?.secretHash) channels.push(channelFor(game, side, seat.secretHash));
  return channels;
}
