import DataLoader from 'dataloader';
import { type Kysely, type SqlBool, sql } from 'kysely';
import type { Player } from '../players/player.ts';
import { BATCHING } from './batching.ts';
import { deleteGames, deleteInBatches, deletePlayers } from './cleanup.ts';
import { dayAt } from './days.ts';
import type { Queryable } from './limited-connection.ts';
import type { Schema } from './schema.ts';

type Db = Kysely<Schema>;

/** An update that changes nothing locks the row, in both stores. */
const UNCHANGED = { created_on: sql<number>`created_on` };

const codesOf = (db: Db, id: string) =>
  db.selectFrom('miniflota_seats').select('code').where('player_id', '=', id);

/**
 * A game or a room holds its players' names and keys, in every process's cache and on every device. A new version
 * makes all of those read it again.
 */
async function outdateCopies(db: Db, id: string): Promise<void> {
  await db
    .updateTable('miniflota_games')
    .set({ version: sql`version + 1` })
    .where('code', 'in', codesOf(db, id))
    .execute();
  await db
    .updateTable('miniflota_rooms')
    .set({ version: sql`version + 1` })
    .where('code', 'in', db.selectFrom('miniflota_members').select('code').where('player_id', '=', id))
    .execute();
}

/**
 * Locks players until the transaction ends, and returns whether each still has the key that the request came with.
 * Players are locked in order, and before their games, so that two transactions do not wait for each other.
 */
export async function lockPlayers(db: Db, ...players: readonly Player[]): Promise<boolean> {
  for (const { id, keyHash } of players.toSorted((one, other) => (one.id < other.id ? -1 : 1))) {
    const { numUpdatedRows } = await db
      .updateTable('miniflota_players')
      .set(UNCHANGED)
      .where((eb) => eb.and({ id, key_hash: keyHash }))
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) return false;
  }
  return true;
}

/** The queries that read and change a player. */
export class PlayerQueries {
  private readonly byKey = new DataLoader((hashes: readonly string[]) => this.findAll(hashes), BATCHING);

  constructor(private readonly connection: Queryable) {}

  find(keyHash: string): Promise<Player | undefined> {
    return this.byKey.load(keyHash);
  }

  /** Does nothing if a player has that key already. */
  async add({ id, keyHash, name, avatar }: Player): Promise<void> {
    await this.connection.query((db) =>
      db
        .insertInto('miniflota_players')
        .values({ id, key_hash: keyHash, name, avatar, created_on: dayAt(Date.now()) })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
  }

  setProfile({ id, name, avatar }: Player): Promise<void> {
    return this.connection.transaction(async (db) => {
      await db.updateTable('miniflota_players').set({ name, avatar }).where('id', '=', id).execute();
      await outdateCopies(db, id);
    });
  }

  /**
   * Afterwards only the new key opens the player's games, and no browser is sent their notifications. Returns false,
   * and changes nothing, if the key is taken or another device has replaced the old one first.
   */
  replaceKey({ id, keyHash }: Player, newKeyHash: string): Promise<boolean> {
    return this.connection.transaction(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable('miniflota_players')
        .set({ key_hash: newKeyHash })
        .where((eb) => eb.and({ id, key_hash: keyHash }))
        .where((eb) =>
          eb.not(
            eb.exists(
              eb
                .selectFrom('miniflota_players as other')
                .select('id')
                .where('other.key_hash', '=', newKeyHash),
            ),
          ),
        )
        .executeTakeFirstOrThrow();
      if (!numUpdatedRows) return false;
      await outdateCopies(db, id);
      await db
        .updateTable('miniflota_seats')
        .set({ secret_hash: null })
        .where('player_id', '=', id)
        .execute();
      await db.deleteFrom('miniflota_subscriptions').where('player_id', '=', id).execute();
      return true;
    });
  }

  /** Gives everything of `former` to `player`, and deletes `former`. */
  merge(player: Player, former: Player): Promise<void> {
    return this.connection.transaction(async (db) => {
      if (!(await lockPlayers(db, player, former))) return;
      await outdateCopies(db, former.id);
      const seats = db.updateTable('miniflota_seats').where('player_id', '=', former.id);
      // A player cannot have both seats of a game. In a game between the two, the former key becomes a seat's secret.
      await seats
        .set({ player_id: null, secret_hash: former.keyHash, name: former.name })
        .where('code', 'in', codesOf(db, player.id))
        .execute();
      await seats.set({ player_id: player.id }).execute();
      const renamed = (column: 'player_id' | 'blocked_id') =>
        sql<string>`case when ${sql.ref(column)} = ${former.id} then ${player.id} else ${sql.ref(column)} end`.as(
          column,
        );
      await db
        .insertInto('miniflota_blocks')
        .columns(['player_id', 'blocked_id'])
        .expression(
          db
            .selectFrom('miniflota_blocks')
            .select([renamed('player_id'), renamed('blocked_id')])
            .where((eb) => eb.or({ player_id: former.id, blocked_id: former.id })),
        )
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      // The request has moved the rooms already, apart from any that was joined just now.
      const ownRooms = db
        .selectFrom('miniflota_members as own')
        .select('code')
        .where('own.player_id', '=', player.id);
      await db
        .updateTable('miniflota_members')
        .set({ player_id: player.id })
        .where('player_id', '=', former.id)
        .where('code', 'not in', ownRooms)
        .execute();
      const ownDays = db
        .selectFrom('miniflota_dailies as own')
        .select('day')
        .where('own.player_id', '=', player.id);
      await db
        .updateTable('miniflota_dailies')
        .set({ player_id: player.id })
        .where('player_id', '=', former.id)
        .where('day', 'not in', ownDays)
        .execute();
      await deletePlayers(db, [former.id]);
      await db
        .deleteFrom('miniflota_blocks')
        .where((eb) => eb.and({ player_id: player.id, blocked_id: player.id }))
        .execute();
    });
  }

  /** Deletes a player, with the games in which nobody else has a seat. The other games keep an empty seat. */
  async forget({ id }: Player): Promise<void> {
    const isTheirsAlone = sql<SqlBool>`
      code in (select code from miniflota_seats where player_id = ${id}) and not exists (
        select 1 from miniflota_seats other where other.code = miniflota_games.code
          and (other.player_id <> ${id} or (other.player_id is null and other.secret_hash is not null)))`;
    await deleteInBatches(this.connection, (db) => deleteGames(db, isTheirsAlone));
    await this.connection.transaction(async (db) => {
      // Waits for a join that is being written, whose room or game would otherwise keep the player in its caches.
      await db.updateTable('miniflota_players').set(UNCHANGED).where('id', '=', id).execute();
      await outdateCopies(db, id);
      await deletePlayers(db, [id]);
      await db
        .updateTable('miniflota_games')
        .set({ wants_rematch: null, rematch_rules: null, waits_for: 0 })
        .where('code', 'in', codesOf(db, id))
        .execute();
      await db
        .updateTable('miniflota_seats')
        .set({ player_id: null, secret_hash: null, name: '' })
        .where('player_id', '=', id)
        .execute();
    });
  }

  async setBlocked(playerId: string, blockedId: string, isBlocked: boolean): Promise<void> {
    const row = { player_id: playerId, blocked_id: blockedId };
    await this.connection.query<unknown>((db) =>
      isBlocked
        ? db
            .insertInto('miniflota_blocks')
            .values(row)
            .onConflict((conflict) => conflict.doNothing())
            .execute()
        : db
            .deleteFrom('miniflota_blocks')
            .where((eb) => eb.and(row))
            .execute(),
    );
  }

  async blockedBy(playerId: string): Promise<string[]> {
    const rows = await this.connection.query((db) =>
      db.selectFrom('miniflota_blocks').select('blocked_id').where('player_id', '=', playerId).execute(),
    );
    return rows.map(({ blocked_id }) => blocked_id);
  }

  private async findAll(hashes: readonly string[]): Promise<(Player | undefined)[]> {
    const players = await this.connection.query((db) =>
      db
        .selectFrom('miniflota_players')
        .select(['id', 'key_hash as keyHash', 'name', 'avatar'])
        .where('key_hash', 'in', hashes)
        .execute(),
    );
    return hashes.map((hash) => players.find(({ keyHash }) => keyHash === hash));
  }
}
