// The requests that create, change and delete a player. Each of them can be sent twice.
import { accept } from '../../src/engine/result.ts';
import type { PublicPlayer } from '../../src/protocol/replies.ts';
import type { RequestOf } from '../../src/protocol/requests.ts';
import { type Client, type Reply, refusal } from '../client.ts';
import { leaveGame } from '../games/online-game.ts';
import { changeRoomsOf } from '../rooms/member-requests.ts';
import { replacePlayer, withoutMember } from '../rooms/room.ts';
import { hashOf, randomPlayerId } from '../secrets.ts';
import type { Services } from '../services.ts';
import { skipIfDamaged } from '../skip-damaged.ts';
import { type Player, publicPartOf } from './player.ts';

/** A key that is registered already keeps its player as it is. */
export async function register(
  { players, limits }: Services,
  { key, name, avatar }: RequestOf<'register'>,
  { address }: Client,
): Promise<Reply<PublicPlayer>> {
  if (!(await limits.allows('register', address))) return refusal('too-many');
  const keyHash = hashOf(key);
  await players.add({ id: randomPlayerId(), keyHash, name, avatar });
  const player = await players.find(keyHash);
  return player ? accept(publicPartOf(player)) : refusal('unknown-player');
}

export async function setProfile(
  { players, limits }: Services,
  player: Player,
  { name, avatar }: RequestOf<'profile'>,
): Promise<Reply<PublicPlayer>> {
  const changed = { ...player, name, avatar };
  if (name !== player.name || avatar !== player.avatar) {
    if (!(await limits.allows('change', player.id))) return refusal('too-many');
    await players.setProfile(changed);
  }
  return accept(publicPartOf(changed));
}

/** Disconnects every device that has only the former key. */
export async function replaceKey(
  { players, limits, broadcaster }: Services,
  { key, formerKey }: RequestOf<'replace-key'>,
): Promise<Reply<PublicPlayer>> {
  const former = await players.find(hashOf(formerKey));
  if (former) {
    if (!(await limits.allows('change', former.id))) return refusal('too-many');
    await players.replaceKey(former, hashOf(key));
    broadcaster.askToPoll(former.keyHash);
  }
  const player = await players.find(hashOf(key));
  if (!player) return refusal('unknown-player');
  return former && former.id !== player.id ? refusal('key-in-use') : accept(publicPartOf(player));
}

/** Gives a player the games and the rooms of the one that a device had before. */
export async function merge(
  services: Services,
  player: Player,
  { formerKey }: RequestOf<'merge'>,
  client: Client,
): Promise<Reply<PublicPlayer>> {
  const { players, limits } = services;
  const former = await players.find(hashOf(formerKey));
  if (former && former.id !== player.id) {
    if (!(await limits.allows('change', player.id))) return refusal('too-many');
    await changeRoomsOf(services, former, client, (room) => replacePlayer(room, former, player));
    await players.merge(player, former);
    services.broadcaster.askToPoll(former.keyHash);
  }
  return accept(publicPartOf(player));
}

export async function forget(
  services: Services,
  { key }: RequestOf<'forget'>,
  client: Client,
): Promise<Reply<null>> {
  const { players, playerGames, updates, connection, log } = services;
  const player = await players.find(hashOf(key));
  if (!player) return accept(null);
  // Rooms come first, so that no tournament gives the player another game.
  await changeRoomsOf(services, player, client, (room) =>
    withoutMember(room, room.members.find((member) => member.player.id === player.id)?.id ?? 0),
  );
  const unfinished = await playerGames.unfinished(player.id);
  await Promise.all(
    unfinished.map(({ code, side }) =>
      skipIfDamaged(
        updates.change(code, client, (game) => leaveGame(game, side, connection.clock)),
        log,
      ),
    ),
  );
  await players.forget(player);
  services.broadcaster.askToPoll(player.keyHash);
  return accept(null);
}
