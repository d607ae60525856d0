import { type Reply, refusal } from '../client.ts';
import { hashOf } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { Player } from './player.ts';

export async function asPlayer(
  { players }: Services,
  key: string,
  handle: (player: Player) => Promise<Reply>,
): Promise<Reply> {
  const player = await players.find(hashOf(key));
  return player ? handle(player) : refusal('unknown-player');
}
