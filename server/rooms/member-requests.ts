// The requests that create a room, fill it and watch it.
import { accept } from '../../src/engine/result.ts';
import type { RoomInvitation } from '../../src/protocol/room-replies.ts';
import { MAX_ROOMS, type RoomRequestOf } from '../../src/protocol/room-requests.ts';
import { type Client, type Reply, refusal } from '../client.ts';
import { KeyedQueue } from '../fair-queue.ts';
import { uptimeOf } from '../games/turn-clock.ts';
import type { Player } from '../players/player.ts';
import { codeFor, hashOf } from '../secrets.ts';
import type { Services } from '../services.ts';
import { skipIfDamaged } from '../skip-damaged.ts';
import { joinRoom, newRoom, type Room, withoutMember } from './room.ts';
import { asMember, changeRoom, findAsViewer } from './room-access.ts';
import { invitationTo } from './room-views.ts';

/** A player's rooms are counted before one is added, so each player adds one at a time. */
const additions = new KeyedQueue();

/** Stores a new room under the first free code, and returns that. A request that was sent before gets its room again. */
export async function createRoom(
  { rooms, roomQueries, games, limits, log }: Services,
  player: Player,
  { secret, name, language, path }: RoomRequestOf<'create-room'>,
  { address }: Client,
): Promise<Reply<string>> {
  if (!(await limits.allows('invite', address))) return refusal('too-many');
  const terms = { createdAt: Date.now(), name, language: language ?? null, sitePath: path ?? null };
  return additions.run(player.id, async () => {
    const isFull = (await roomQueries.roomsOf(player.id)).length >= MAX_ROOMS;
    for (let attempt = 0; ; attempt++) {
      const code = codeFor(secret, attempt);
      // One field takes the codes of games and of rooms, so a room avoids a game's.
      if (await games.find(code)) continue;
      if (!isFull && (await rooms.add(newRoom({ ...terms, code }, player)))) {
        log.info('a room was created');
        return accept(code);
      }
      const room = await rooms.find(code);
      // The code is free, so what stopped the room is the limit, or a change to the player.
      if (!room) return refusal(isFull ? 'too-many-rooms' : 'unknown-player');
      if (room.members.some((member) => member.player.id === player.id)) return accept(code);
    }
  });
}

export async function lookAtRoom({ rooms }: Services, code: string): Promise<Reply<RoomInvitation>> {
  const room = await rooms.find(code);
  return room ? accept(invitationTo(room)) : refusal('unknown-room');
}

export async function join(
  services: Services,
  player: Player,
  code: string,
  client: Client,
): Promise<Reply<null>> {
  const { roomQueries, limits, connection } = services;
  if (!(await limits.allows('change', player.id))) return refusal('too-many');
  return additions.run(player.id, async () => {
    const own = await roomQueries.roomsOf(player.id);
    if (own.length >= MAX_ROOMS && !own.some((room) => room.code === code)) return refusal('too-many-rooms');
    return changeRoom(services, code, client, (room) =>
      joinRoom(room, player, Date.now(), uptimeOf(connection.clock)),
    );
  });
}

/** Somebody who is no member is refused, so a request that is sent twice gets `not-member` or `unknown-room`. */
export function leave(
  services: Services,
  { code, key }: RoomRequestOf<'leave-room'>,
  client: Client,
): Promise<Reply<null>> {
  return changeRoom(
    services,
    code,
    client,
    asMember(key, (room, { id }) => accept(withoutMember(room, id))),
  );
}

/** Changes every room that a player is in, as when they are forgotten or merged into another. */
export async function changeRoomsOf(
  services: Services,
  player: Player,
  client: Client,
  update: (room: Room) => Room,
): Promise<void> {
  for (const { code } of await services.roomQueries.roomsOf(player.id))
    await skipIfDamaged(
      changeRoom(services, code, client, (room) => accept(update(room))),
      services.log,
    );
}

/** The view itself comes as updates, so that none of them can overtake this reply's. */
export async function watchRoom(
  services: Services,
  request: RoomRequestOf<'watch-room'>,
  client: Client,
): Promise<Reply<null>> {
  const { feed, limits } = services;
  const { type: _, key, ...watch } = request;
  const isLatest = feed.beginRequest(client);
  const found = await findAsViewer(services, request, client);
  if (!found.ok) return found;
  const { member } = found.value;
  if (!member && !watch.isScreen) return refusal('not-member');
  if (!(await limits.allows('watch', client.id))) return refusal('too-many');
  if (isLatest()) feed.watch(client, { ...watch, keyHash: key && hashOf(key) }, member?.id);
  return accept(null);
}
