import { setImmediate } from 'node:timers/promises';
import { type Kysely, type SqlBool, sql } from 'kysely';
import { DAY_MS, dayAt } from './days.ts';
import type { Queryable } from './limited-connection.ts';
import type { Schema } from './schema.ts';

/** An invitation that nobody joins is kept for this long, and so is a player who has no game and no room. */
const UNUSED_DAYS = 30;
/** A table shows this week and the last, and can be asked for as of a date two weeks ago. */
const DAILY_DAYS = 28;
/** A larger deletion would hold up the players. */
const BATCH_SIZE = 50;

type Db = Kysely<Schema>;

/** Deletes one batch of the games that meet a condition, with all their rows. Returns how many it deleted. */
export async function deleteGames(db: Db, condition: ReturnType<typeof sql<SqlBool>>): Promise<number> {
  const deleted = await db
    .deleteFrom('miniflota_games')
    .where('code', 'in', db.selectFrom('miniflota_games').select('code').where(condition).limit(BATCH_SIZE))
    // The condition is repeated because PostgreSQL rechecks only the outer one on a row that has just changed.
    .where(condition)
    .returning('code')
    .execute();
  const codes = deleted.map(({ code }) => code);
  if (codes.length > 0)
    for (const table of ['miniflota_seats', 'miniflota_rounds', 'miniflota_moves'] as const)
      await db.deleteFrom(table).where('code', 'in', codes).execute();
  return codes.length;
}

export async function deleteRoomRows(db: Db, codes: readonly string[]): Promise<void> {
  for (const table of ['miniflota_rooms', 'miniflota_members', 'miniflota_hunts'] as const)
    await db.deleteFrom(table).where('code', 'in', codes).execute();
}

/** Deletes one room that has not changed since a day. Returns how many it deleted. */
async function deleteIdleRoom(db: Db, beforeDay: number): Promise<number> {
  const idle = db.selectFrom('miniflota_rooms').select('code').where('active_on', '<', beforeDay).limit(1);
  const room = await db
    .deleteFrom('miniflota_rooms')
    .where('code', 'in', idle)
    .where('active_on', '<', beforeDay)
    .returning('code')
    .executeTakeFirst();
  if (room) await deleteRoomRows(db, [room.code]);
  return room ? 1 : 0;
}

async function deleteOldDailies(db: Db, beforeDay: number): Promise<number> {
  const old = db.selectFrom('miniflota_dailies').select('player_id').where('day', '<', beforeDay);
  const { numDeletedRows } = await db
    .deleteFrom('miniflota_dailies')
    .where('player_id', 'in', old.limit(BATCH_SIZE))
    .where('day', '<', beforeDay)
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}

export async function deletePlayers(db: Db, ids: readonly string[]): Promise<void> {
  await db.deleteFrom('miniflota_players').where('id', 'in', ids).execute();
  for (const table of ['miniflota_subscriptions', 'miniflota_members', 'miniflota_dailies'] as const)
    await db.deleteFrom(table).where('player_id', 'in', ids).execute();
  for (const column of ['player_id', 'blocked_id'] as const)
    await db.deleteFrom('miniflota_blocks').where(column, 'in', ids).execute();
}

/** Repeats a deletion, one transaction at a time, until it finds nothing. Returns the number deleted. */
export async function deleteInBatches(
  connection: Queryable,
  deleteSome: (db: Db) => Promise<number>,
): Promise<number> {
  for (let total = 0; ; await setImmediate()) {
    const deleted = await connection.transaction(deleteSome);
    if (deleted === 0) return total;
    total += deleted;
  }
}

/** Checks the players a page at a time, so that each query is short however many of them have games. */
async function deleteUnusedPlayers(connection: Queryable, beforeDay: number): Promise<number> {
  const isInUse = sql<SqlBool>`(exists (select 1 from miniflota_seats where player_id = miniflota_players.id)
    or exists (select 1 from miniflota_members where player_id = miniflota_players.id))`;
  let total = 0;
  for (let lastId: string | undefined = ''; lastId !== undefined; await setImmediate()) {
    const after: string = lastId;
    const page = await connection.query((db) =>
      db
        .selectFrom('miniflota_players')
        .select(['id', 'created_on', isInUse.as('is_in_use')])
        .where('id', '>', after)
        .orderBy('id')
        .limit(BATCH_SIZE * 10)
        .execute(),
    );
    const ids = page
      .filter(({ created_on, is_in_use }) => created_on < beforeDay && !is_in_use)
      .map(({ id }) => id);
    if (ids.length > 0)
      total += await connection.transaction(async (db) => {
        // One of them may have taken a seat since the page was read.
        const unused = db.selectFrom('miniflota_players').select('id').where('id', 'in', ids);
        const rows = await unused.where((eb) => eb.not(isInUse)).execute();
        if (rows.length > 0)
          await deletePlayers(
            db,
            rows.map(({ id }) => id),
          );
        return rows.length;
      });
    lastId = page.at(-1)?.id;
  }
  return total;
}

/**
 * Deletes old invitations that nobody joined, old dailies, and players who have nothing left. Joined games and rooms
 * are deleted only if the operator has set `gameDays`. Returns the numbers deleted.
 */
export async function deleteIdle(
  connection: Queryable,
  gameDays: number | undefined,
): Promise<{ games: number; rooms: number; players: number }> {
  const today = dayAt(Date.now());
  const deleteAfter = (isJoined: number, days: number): Promise<number> =>
    deleteInBatches(connection, (db) =>
      deleteGames(db, sql`is_joined = ${isJoined} and active_on < ${today - days}`),
    );
  const invitations = await deleteAfter(0, Math.min(UNUSED_DAYS, gameDays ?? UNUSED_DAYS));
  const games = invitations + (gameDays === undefined ? 0 : await deleteAfter(1, gameDays));
  const rooms =
    gameDays === undefined
      ? 0
      : await deleteInBatches(connection, (db) => deleteIdleRoom(db, today - gameDays));
  await deleteInBatches(connection, (db) => deleteOldDailies(db, today - DAILY_DAYS));
  // Presence is timed in uptime. A row is left behind by each process in which a room was watched.
  const dayAgo = sql<number>`(select beat_at - downtime - ${sql.lit(DAY_MS)} from miniflota_uptime)`;
  await connection.query((db) =>
    db.deleteFrom('miniflota_presence').where('renewed_at', '<', dayAgo).execute(),
  );
  return { games, rooms, players: await deleteUnusedPlayers(connection, today - UNUSED_DAYS) };
}
