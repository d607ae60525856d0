// Converts between a `Room` and its rows.

import * as v from 'valibot';
import { AnyAction, Count } from '../../src/protocol/requests.ts';
import { ROUND_MS } from '../../src/protocol/room-requests.ts';
import type { Player } from '../players/player.ts';
import { COUNTDOWN_MS, type Hunt, type Turn } from '../rooms/race.ts';
import type { Member, Room, RoomState } from '../rooms/room.ts';
import { isFinished } from '../rooms/tournament.ts';
import { dayAt } from './days.ts';
import type { HuntRow, MemberRow, RoomRow } from './schema.ts';

/** The rows that one change writes. */
export interface RoomWrite {
  readonly before: Room;
  /** Missing if only hunts have changed. */
  readonly row: RoomRow | undefined;
  readonly members: readonly MemberRow[];
  /** The players who were not members before. */
  readonly newcomers: readonly Player[];
  readonly goneIds: readonly number[];
  /** The number of the race after the change, or 0 if there is none. */
  readonly race: number;
  readonly hunts: readonly Omit<HuntRow, 'revision'>[];
}

function stateOf({ code, createdAt, version, revision, members, hunts, ...state }: Room): RoomState {
  return state;
}

export function roomRowOf(room: Room, now: number): RoomRow {
  const { race, tournament } = room;
  return {
    code: room.code,
    created_at: room.createdAt,
    version: room.version,
    revision: room.revision,
    active_on: dayAt(now),
    name: room.name,
    member_count: room.members.length,
    racing_until: race && !race.isOver ? now + COUNTDOWN_MS + ROUND_MS : 0,
    has_tournament: Number(tournament !== null && !isFinished(tournament)),
    state: JSON.stringify(stateOf(room)),
  };
}

export function memberRowOf(code: string, { id, player, givenName, joinedAt }: Member): MemberRow {
  return { code, id, player_id: player.id, given_name: givenName, joined_at: joinedAt };
}

export function isOnlyHuntsChanged(before: Room, after: Room): boolean {
  return (Object.keys(after) as (keyof Room)[]).every((key) => key === 'hunts' || after[key] === before[key]);
}

export function newcomersIn(before: Room, after: Room): Player[] {
  if (after.members === before.members) return [];
  const known = new Set(before.members.map(({ player }) => player.id));
  return after.members.map(({ player }) => player).filter(({ id }) => !known.has(id));
}

export function roomWriteOf(before: Room, after: Room, now: number): RoomWrite {
  const { code } = after;
  const race = after.race?.number ?? 0;
  const unchanged = new Set<Member | Hunt>([...before.members, ...before.hunts]);
  const ids = new Set(after.members.map(({ id }) => id));
  return {
    before,
    row: after.version === before.version ? undefined : roomRowOf(after, now),
    members: after.members
      .filter((member) => !unchanged.has(member))
      .map((member) => memberRowOf(code, member)),
    newcomers: newcomersIn(before, after),
    goneIds: before.members.map(({ id }) => id).filter((id) => !ids.has(id)),
    race,
    hunts: after.hunts
      .filter((hunt) => !unchanged.has(hunt))
      .map(({ round, racerId, turns }) => ({
        code,
        race,
        round,
        racer_id: racerId,
        turns: JSON.stringify(turns),
      })),
  };
}

const StoredTurns = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ attack: AnyAction, ms: Count, hits: Count, sunk: Count })),
);

/** A damaged hunt counts as one with no shots, so that the rest of its room still works. */
export function readHunt({ round, racer_id, turns }: HuntRow): Hunt {
  return { round, racerId: racer_id, turns: v.parse(v.fallback(StoredTurns, []), turns) as Turn[] };
}

/** The room without its hunts. Throws if the row is damaged. */
export function readRoom(row: RoomRow, members: readonly (MemberRow & Omit<Player, 'id'>)[]): Room {
  return {
    ...(JSON.parse(row.state) as RoomState),
    code: row.code,
    createdAt: row.created_at,
    version: row.version,
    revision: row.revision,
    members: members.map(({ id, player_id, keyHash, name, avatar, given_name, joined_at }) => ({
      id,
      player: { id: player_id, keyHash, name, avatar },
      givenName: given_name,
      joinedAt: joined_at,
    })),
    hunts: [],
  };
}
