// A room is a lasting group of players behind one code. Every function here is pure.
import type { PresetId } from '../../src/engine/match/presets.ts';
import { accept, type Result, refuse } from '../../src/engine/result.ts';
import type { RoomRefusal } from '../../src/protocol/replies.ts';
import { MAX_MEMBERS } from '../../src/protocol/room-requests.ts';
import type { Player } from '../players/player.ts';
import { DAY_MS } from '../store/days.ts';
import type { Hunt, Race } from './race.ts';
import type { Tournament } from './tournament.ts';

export interface Member {
  /** Counts up from 1 within the room, and is never used again. */
  readonly id: number;
  readonly player: Player;
  /** The name that the host has given them, which this room shows in place of their own. */
  readonly givenName: string | null;
  /** In uptime, which `turn-clock.ts` explains. */
  readonly joinedAt: number;
}

/** The part of a room that is stored as one document. Members and hunts have rows of their own. */
export interface RoomState {
  readonly name: string;
  readonly hostId: number;
  /** Who made the room, or was handed it. They can take it back from anybody who has taken over. */
  readonly ownerId: number;
  readonly lastMemberId: number;
  readonly isClosed: boolean;
  /** The players who have been removed, each with the time until which they cannot come back. */
  readonly barred: readonly { readonly playerId: string; readonly until: number }[];
  /** For the next race or tournament. */
  readonly rules: PresetId;
  readonly raceCount: number;
  readonly race: Race | null;
  readonly tournamentCount: number;
  readonly tournament: Tournament | null;
  /** The language and the folder of the page that made the room, for the link's preview. */
  readonly language: string | null;
  readonly sitePath: string | null;
}

export interface Room extends RoomState {
  readonly code: string;
  /** Tells this room from a deleted one with the same code, which some process may still have cached. */
  readonly createdAt: number;
  /** Goes up with every change but a shot. */
  readonly version: number;
  /** Goes up with every write, so that a process can read only the hunts that are new to it. */
  readonly revision: number;
  /** In the order of joining. */
  readonly members: readonly Member[];
  /** Those of the latest race. */
  readonly hunts: readonly Hunt[];
}

/** The room's next state, or a refusal. Repeating a request that was already applied returns the same object. */
export type RoomTransition = Result<Room, RoomRefusal>;

/** The ids of the members who have the room on their screen. A big screen counts for a host, but is not a racer. */
export interface Presence {
  readonly here: ReadonlySet<number>;
  readonly atScreen: ReadonlySet<number>;
}

const BARRED_MS = DAY_MS;

export function newRoom(
  terms: Pick<Room, 'code' | 'createdAt' | 'name' | 'language' | 'sitePath'>,
  host: Player,
): Room {
  return {
    ...terms,
    version: 1,
    revision: 1,
    hostId: 1,
    ownerId: 1,
    lastMemberId: 1,
    isClosed: false,
    barred: [],
    rules: 'sonar',
    raceCount: 0,
    race: null,
    tournamentCount: 0,
    tournament: null,
    members: [{ id: 1, player: host, givenName: null, joinedAt: 0 }],
    hunts: [],
  };
}

export function memberWithKey({ members }: Room, keyHash: string | undefined): Member | undefined {
  return members.find(({ player }) => player.keyHash === keyHash);
}

export function memberWithId({ members }: Room, id: number | null): Member | undefined {
  return members.find((member) => member.id === id);
}

export function joinRoom(room: Room, player: Player, now: number, uptime: number): RoomTransition {
  if (room.members.some((member) => member.player.id === player.id)) return accept(room);
  if (room.barred.some(({ playerId, until }) => playerId === player.id && until > now))
    return refuse('removed');
  if (room.isClosed) return refuse('room-closed');
  if (room.members.length >= MAX_MEMBERS) return refuse('room-full');
  const id = room.lastMemberId + 1;
  const members = [...room.members, { id, player, givenName: null, joinedAt: uptime }];
  return accept({ ...room, members, lastMemberId: id });
}

/** A host who leaves is followed by the owner, or else by whoever has been a member longest. */
export function withoutMember(room: Room, id: number): Room {
  const members = room.members.filter((member) => member.id !== id);
  if (members.length === room.members.length) return room;
  const successor = [room.hostId, room.ownerId].find((each) => each !== id) ?? members[0]?.id ?? id;
  return { ...room, members, hostId: successor, ownerId: room.ownerId === id ? successor : room.ownerId };
}

/** Whoever has taken over must not be able to keep the room from its owner. */
const isOwnerOverruled = ({ hostId, ownerId }: Room, id: number): boolean => id === ownerId && id !== hostId;

export function removeMember(room: Room, id: number, now: number): RoomTransition {
  const member = memberWithId(room, id);
  if (!member) return accept(room);
  if (id === room.hostId || isOwnerOverruled(room, id)) return refuse('not-allowed');
  const barred = [
    ...room.barred.filter(({ until }) => until > now),
    { playerId: member.player.id, until: now + BARRED_MS },
  ];
  return accept({ ...withoutMember(room, id), barred: barred.slice(-MAX_MEMBERS) });
}

function withMember(room: Room, member: Member): Room {
  return { ...room, members: room.members.map((each) => (each.id === member.id ? member : each)) };
}

/** An empty name gives the member their own name back. */
export function renameMember(room: Room, id: number, name: string): RoomTransition {
  const member = memberWithId(room, id);
  if (!member) return refuse('unknown-member');
  if (isOwnerOverruled(room, id)) return refuse('not-allowed');
  return accept(withMember(room, { ...member, givenName: name || null }));
}

export function handOver(room: Room, from: Member, id: number): RoomTransition {
  if (room.hostId === id) return accept(room);
  if (room.hostId !== from.id) return refuse('not-host');
  if (!memberWithId(room, id)) return refuse('unknown-member');
  return accept({ ...room, hostId: id, ownerId: room.ownerId === from.id ? id : room.ownerId });
}

export function mayTakeOver({ hostId, ownerId }: Room, id: number, { here, atScreen }: Presence): boolean {
  return id !== hostId && (id === ownerId || !(here.has(hostId) || atScreen.has(hostId)));
}

export function takeOver(room: Room, id: number, presence: Presence): RoomTransition {
  if (room.hostId === id) return accept(room);
  return mayTakeOver(room, id, presence) ? accept({ ...room, hostId: id }) : refuse('host-is-here');
}

/** For two players who are merged. If both are members, the one who remains gets the other's offices. */
export function replacePlayer(room: Room, former: Player, player: Player): Room {
  const [old, kept] = [former, player].map(({ id }) => room.members.find((each) => each.player.id === id));
  if (!old) return room;
  if (!kept) return withMember(room, { ...old, player });
  const [hostId = 0, ownerId = 0] = [room.hostId, room.ownerId].map((id) => (id === old.id ? kept.id : id));
  return withoutMember({ ...room, hostId, ownerId }, old.id);
}
