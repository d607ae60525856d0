import DataLoader from 'dataloader';
import { type Kysely, type SqlBool, sql } from 'kysely';
import type { Player } from '../players/player.ts';
import type { Member } from '../rooms/room.ts';
import { BATCHING, rowSelector } from './batching.ts';
import { deleteRoomRows } from './cleanup.ts';
import type { StoreConnection } from './connection.ts';
import { lockPlayers } from './player-queries.ts';
import { memberRowOf, type RoomWrite } from './room-rows.ts';
import type { HuntRow, MemberRow, RoomRow, Schema } from './schema.ts';

type Db = Kysely<Schema>;

/** Enough to tell whether a cached room is still the stored one. */
export type RoomStamp = Pick<RoomRow, 'code' | 'created_at' | 'version' | 'revision'>;
export type JoinedMemberRow = MemberRow & Pick<Player, 'keyHash' | 'name' | 'avatar'>;
export type ListedRoom = Pick<RoomRow, 'code' | 'name' | 'member_count' | 'racing_until'>;

export type WriteResult =
  /** `others` are the hunts that other processes have written since the revision before the change. */
  | { readonly kind: 'written'; readonly revision: number; readonly others: readonly HuntRow[] }
  | { readonly kind: 'conflict' }
  /** Since these newcomers were read, they have been deleted or given another key. */
  | { readonly kind: 'outdated'; readonly players: readonly Player[] };

/** A partial index is used only by a query that has its condition, and not as a parameter. */
const IS_OPEN_TOURNAMENT_GAME = sql<SqlBool>`room is not null and is_over = 0`;

const selectHunts = rowSelector<HuntRow>({
  code: 'text',
  race: 'integer',
  round: 'integer',
  racer_id: 'integer',
  revision: 'integer',
  turns: 'text',
});

const huntsSince = (db: Db, code: string, race: number, revision: number): Promise<HuntRow[]> =>
  db
    .selectFrom('miniflota_hunts')
    .selectAll()
    .where((eb) => eb.and({ code, race }))
    .where('revision', '>', revision)
    .execute();

async function writeMembers(db: Db, { before: { code }, members, goneIds }: RoomWrite): Promise<void> {
  if (goneIds.length > 0)
    await db.deleteFrom('miniflota_members').where('code', '=', code).where('id', 'in', goneIds).execute();
  if (members.length > 0)
    await db
      .insertInto('miniflota_members')
      .values(members)
      .onConflict((conflict) =>
        conflict.columns(['code', 'id']).doUpdateSet(({ ref }) => ({
          player_id: ref('excluded.player_id'),
          given_name: ref('excluded.given_name'),
        })),
      )
      .execute();
}

/** The queries on rooms, with their members and hunts. A write resolves only once it is on disk. */
export class RoomQueries {
  private readonly stamps = new DataLoader((codes: readonly string[]) => this.readStamps(codes), BATCHING);
  private readonly lists = new DataLoader((ids: readonly string[]) => this.readLists(ids), BATCHING);

  constructor(private readonly connection: StoreConnection) {}

  stampOf(code: string): Promise<RoomStamp | undefined> {
    return this.stamps.load(code);
  }

  /** The rooms that a player is in, oldest first. */
  roomsOf(playerId: string): Promise<ListedRoom[]> {
    return this.lists.load(playerId);
  }

  read(code: string): Promise<{ row: RoomRow | undefined; members: JoinedMemberRow[] }> {
    return this.connection.query(async (db) => ({
      // The room is read first. If its members change in between, they are read again with its next version.
      row: await db.selectFrom('miniflota_rooms').selectAll().where('code', '=', code).executeTakeFirst(),
      members: await db
        .selectFrom('miniflota_members as member')
        .innerJoin('miniflota_players as player', 'player.id', 'member.player_id')
        .selectAll('member')
        .select(['player.key_hash as keyHash', 'player.name', 'player.avatar'])
        .where('member.code', '=', code)
        .orderBy('member.id')
        .execute(),
    }));
  }

  readHunts(code: string, race: number, sinceRevision: number): Promise<HuntRow[]> {
    return this.connection.query((db) => huntsSince(db, code, race, sinceRevision));
  }

  /** The rooms that have a tournament, or a game of one, going on. */
  async withTournamentOn(): Promise<string[]> {
    const rows = await this.connection.query((db) =>
      db
        .selectFrom('miniflota_rooms')
        .select('code')
        .where(sql<SqlBool>`has_tournament = 1`)
        .union(
          db
            .selectFrom('miniflota_games')
            .select(sql<string>`room`.as('code'))
            .where(IS_OPEN_TOURNAMENT_GAME),
        )
        .execute(),
    );
    return rows.map(({ code }) => code);
  }

  /** The codes of the games that a room's tournaments have made, and that are not over. */
  async openGamesOf(room: string): Promise<string[]> {
    const rows = await this.connection.query((db) =>
      db
        .selectFrom('miniflota_games')
        .select('code')
        .where(IS_OPEN_TOURNAMENT_GAME)
        .where('room', '=', room)
        .execute(),
    );
    return rows.map(({ code }) => code);
  }

  /** Returns false, and writes nothing, if the code is taken, or the host has been deleted or given another key. */
  insert(row: RoomRow, host: Member): Promise<boolean> {
    return this.connection.transaction(async (db) => {
      if (!(await lockPlayers(db, host.player))) return false;
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('miniflota_rooms')
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (numInsertedOrUpdatedRows)
        await db.insertInto('miniflota_members').values(memberRowOf(row.code, host)).execute();
      return Boolean(numInsertedOrUpdatedRows);
    });
  }

  /**
   * A compare-and-set on the room's version, and on each hunt that it writes. Shots leave the version as it is, so
   * racers on different processes wait for the room's row but never have to start again.
   */
  update(write: RoomWrite): Promise<WriteResult> {
    const { before, row, race } = write;
    const { code } = before;
    return this.connection.transaction(async (db): Promise<WriteResult> => {
      const players: Player[] = [];
      for (const player of write.newcomers.toSorted((one, other) => (one.id < other.id ? -1 : 1)))
        if (!(await lockPlayers(db, player))) players.push(player);
      if (players.length > 0) return { kind: 'outdated', players };
      const locked = await db
        .updateTable('miniflota_rooms')
        .set({ revision: sql`revision + 1` })
        .where((eb) => eb.and({ code, created_at: before.createdAt, version: before.version }))
        .returning('revision')
        .executeTakeFirst();
      if (!locked) return { kind: 'conflict' };
      const { revision } = locked;
      const others =
        revision === before.revision + 1 ? [] : await huntsSince(db, code, race, before.revision);
      const hunts = write.hunts.map((hunt) => ({ ...hunt, revision }));
      if (
        others.some(({ round, racer_id }) =>
          hunts.some((own) => own.round === round && own.racer_id === racer_id),
        )
      )
        return { kind: 'conflict' };

      if (row?.member_count === 0) {
        await deleteRoomRows(db, [code]);
        return { kind: 'written', revision, others };
      }
      if (row)
        await db
          .updateTable('miniflota_rooms')
          .set({ ...row, revision })
          .where('code', '=', code)
          .execute();
      await writeMembers(db, write);
      if (race !== (before.race?.number ?? 0))
        await db.deleteFrom('miniflota_hunts').where('code', '=', code).execute();
      // SQLite needs the `where`, to tell `on conflict` from the `on` of a join.
      if (hunts.length > 0)
        await sql`
          insert into miniflota_hunts (code, race, round, racer_id, revision, turns) ${selectHunts(hunts)} where true
          on conflict (code, race, round, racer_id) do update set revision = excluded.revision, turns = excluded.turns`.execute(
          db,
        );
      return { kind: 'written', revision, others };
    });
  }

  private async readStamps(codes: readonly string[]): Promise<(RoomStamp | undefined)[]> {
    const rows = await this.connection.query((db) =>
      db
        .selectFrom('miniflota_rooms')
        .select(['code', 'created_at', 'version', 'revision'])
        .where('code', 'in', [...new Set(codes)])
        .execute(),
    );
    return codes.map((code) => rows.find((row) => row.code === code));
  }

  private async readLists(playerIds: readonly string[]): Promise<ListedRoom[][]> {
    const rows = await this.connection.query((db) =>
      db
        .selectFrom('miniflota_members as member')
        .innerJoin('miniflota_rooms as room', 'room.code', 'member.code')
        .select(['member.player_id', 'room.code', 'room.name', 'room.member_count', 'room.racing_until'])
        .where('member.player_id', 'in', playerIds)
        .orderBy('room.created_at')
        .execute(),
    );
    return playerIds.map((id) => rows.filter(({ player_id }) => player_id === id));
  }
}
