import type { Queryable } from './limited-connection.ts';
import type { DailyRow } from './schema.ts';

export type DailyResult = Omit<DailyRow, 'actions' | 'player_id'> & { readonly member_id: number };

/** A result belongs to its player, so it shows in each of their rooms, even in one that they join later. */
export class DailyQueries {
  constructor(private readonly connection: Queryable) {}

  /** A player has one try at a puzzle, so their first result stands. */
  async add(row: DailyRow): Promise<void> {
    await this.connection.transaction(async (db) => {
      await db
        .insertInto('miniflota_dailies')
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      // A room whose members only play the daily is in use too.
      await db
        .updateTable('miniflota_rooms')
        .set({ active_on: row.day })
        .where('active_on', '<', row.day)
        .where(
          'code',
          'in',
          db.selectFrom('miniflota_members').select('code').where('player_id', '=', row.player_id),
        )
        .execute();
    });
  }

  find(playerId: string, day: number): Promise<DailyRow | undefined> {
    return this.connection.query((db) =>
      db
        .selectFrom('miniflota_dailies')
        .selectAll()
        .where((eb) => eb.and({ player_id: playerId, day }))
        .executeTakeFirst(),
    );
  }

  /** The results of a room's members, from a day on. */
  inRoom(code: string, fromDay: number): Promise<DailyResult[]> {
    return this.connection.query((db) =>
      db
        .selectFrom('miniflota_members as member')
        .innerJoin('miniflota_dailies as daily', 'daily.player_id', 'member.player_id')
        .select(['member.id as member_id', 'day', 'shots', 'par', 'is_hinted', 'is_late'])
        .where('member.code', '=', code)
        .where('day', '>=', fromDay)
        .orderBy('member.id')
        .execute(),
    );
  }
}
