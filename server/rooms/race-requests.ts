// The requests that run a race.
import { seenEvents } from '../../src/engine/match/view.ts';
import { accept } from '../../src/engine/result.ts';
import type { HuntEvents } from '../../src/protocol/room-replies.ts';
import { FILLED_RACE, type RoomRequestOf } from '../../src/protocol/room-requests.ts';
import { type Client, type Reply, refusal } from '../client.ts';
import { hashOf } from '../secrets.ts';
import type { Services } from '../services.ts';
import { matchOf } from './race.ts';
import {
  attackInRace,
  huntOf,
  type RoundId,
  raceAt,
  raceFor,
  startNextRound,
  startRace,
} from './race-steps.ts';
import { type Member, memberWithKey, type Room } from './room.ts';
import { asMember, changeAsHost, findMember } from './room-access.ts';
import { setUpRound } from './round-setup.ts';

/** Setting up a round takes work, so it is done only for a host, and counts as an invitation. */
async function findHostsRoom(
  services: Services,
  request: { code: string; key: string },
  { address }: Client,
): Promise<Reply<Room>> {
  const found = await findMember(services, request);
  if (!found.ok) return found;
  const { room, member } = found.value;
  if (member.id !== room.hostId) return refusal('not-host');
  return (await services.limits.allows('invite', address)) ? accept(room) : refusal('too-many');
}

/** Somebody who races alone always gets computer players. */
export async function start(
  services: Services,
  request: RoomRequestOf<'start-race'>,
  client: Client,
): Promise<Reply<null>> {
  const found = await findHostsRoom(services, request, client);
  if (!found.ok) return found;
  const { code, rules, members } = found.value;
  const { here } = await services.presence.of(code);
  const racers = members.filter(({ id }) => here.has(id)).length;
  if (racers === 0) return refusal('too-few');
  const computers = request.hasComputers || racers === 1 ? Math.max(0, FILLED_RACE - racers) : 0;
  const setup = await setUpRound({ rules, computers });
  return changeAsHost(services, request, client, (room) =>
    startRace(room, { number: request.race, rules }, setup, services.connection.clock),
  );
}

export async function nextRound(
  services: Services,
  request: RoomRequestOf<'next-round'>,
  client: Client,
): Promise<Reply<null>> {
  const found = await findHostsRoom(services, request, client);
  if (!found.ok) return found;
  const race = raceAt(found.value, request);
  if (!race) return accept(null);
  const setup = await setUpRound(race);
  return changeAsHost(services, request, client, (room) =>
    startNextRound(room, request, setup, services.connection.clock),
  );
}

function eventsOf(room: Room, member: Member, id: RoundId, from: number): Reply<HuntEvents> {
  const race = raceFor(room, member, id);
  if (!race.ok) return refusal(race.refusal);
  const match = matchOf(race.value, huntOf(room, id.round, member.id).turns);
  return accept({ from, events: seenEvents(match, 0, from) });
}

export async function readHunt(
  services: Services,
  request: RoomRequestOf<'race-hunt'>,
): Promise<Reply<HuntEvents>> {
  const found = await findMember(services, request);
  return found.ok ? eventsOf(found.value.room, found.value.member, request, 0) : found;
}

/** The others hear of a shot with the feed's next tick. */
export async function attack(
  { rooms, connection, metrics }: Services,
  request: RoomRequestOf<'race-act'>,
): Promise<Reply<HuntEvents>> {
  // The time of a shot is when it arrives, however long it then waits for the store.
  const { clock } = connection;
  const change = await rooms.change(
    request.code,
    asMember(request.key, (room, member) => attackInRace(room, member, request, clock)),
  );
  if (!change.ok) return refusal(change.refusal);
  const { before, after } = change.value;
  if (after !== before) metrics.raceMoves.inc();
  const member = memberWithKey(after, hashOf(request.key));
  // The hidden fleet's placing is a hunt's first event.
  return member ? eventsOf(after, member, request, 1 + request.turn) : refusal('not-member');
}
