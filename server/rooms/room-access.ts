// How a request reaches its room, as a member or as the host.
import { accept, refuse } from '../../src/engine/result.ts';
import { type Client, type Reply, refusal } from '../client.ts';
import { hashOf } from '../secrets.ts';
import type { Services } from '../services.ts';
import { type Member, memberWithKey, type Room, type RoomTransition } from './room.ts';
import { withTournament } from './tournament-games.ts';

interface Credentials {
  readonly code: string;
  readonly key: string;
}

export async function findMember(
  { rooms }: Services,
  { code, key }: Credentials,
): Promise<Reply<{ room: Room; member: Member }>> {
  const room = await rooms.find(code);
  const member = room && memberWithKey(room, hashOf(key));
  return room && member ? accept({ room, member }) : refusal(room ? 'not-member' : 'unknown-room');
}

/**
 * For what a big screen may see, which the code alone opens. Past the limit on guesses, a right code is refused too,
 * unless the connection is a member's or is watching the room already.
 */
export async function findAsViewer(
  { rooms, feed, limits }: Services,
  { code, key }: { readonly code: string; readonly key?: string | undefined },
  client: Client,
): Promise<Reply<{ room: Room; member: Member | undefined }>> {
  const room = await rooms.find(code);
  if (!room) return refusal('unknown-room');
  const member = memberWithKey(room, key && hashOf(key));
  const isGuess = !member && !feed.isWatching(client, code);
  return isGuess && (await limits.isUsedUp('guess', client.address))
    ? refusal('too-many')
    : accept({ room, member });
}

/** Every change but a shot goes through here, so that the room's tournament and its watchers follow it. */
export async function changeRoom(
  { rooms, tournaments, feed }: Services,
  code: string,
  client: Client,
  update: (room: Room) => RoomTransition,
): Promise<Reply<null>> {
  const change = await rooms.change(code, (room) => {
    const next = update(room);
    return next.ok ? accept(withTournament(next.value)) : next;
  });
  if (!change.ok) return refusal(change.refusal);
  if (change.value.after.tournament !== change.value.before.tournament) await tournaments.settle(code);
  feed.showChange(client, code);
  return accept(null);
}

type MembersUpdate = (room: Room, member: Member) => RoomTransition;

export function asMember(key: string, update: MembersUpdate): (room: Room) => RoomTransition {
  const hash = hashOf(key);
  return (room) => {
    const member = memberWithKey(room, hash);
    return member ? update(room, member) : refuse('not-member');
  };
}

/** Each change is sent to the whole room, so a member may make only so many. */
export async function changeAsMember(
  services: Services,
  { code, key }: Credentials,
  client: Client,
  update: MembersUpdate,
): Promise<Reply<null>> {
  const found = await findMember(services, { code, key });
  if (!found.ok) return found;
  if (!(await services.limits.allows('room', found.value.member.player.id))) return refusal('too-many');
  return changeRoom(services, code, client, asMember(key, update));
}

export function changeAsHost(
  services: Services,
  credentials: Credentials,
  client: Client,
  update: (room: Room) => RoomTransition,
): Promise<Reply<null>> {
  return changeAsMember(services, credentials, client, (room, { id }) =>
    id === room.hostId ? update(room) : refuse('not-host'),
  );
}
