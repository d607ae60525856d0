import { sql } from 'kysely';

/** Rewrites a timed game as it would be later in its turn, with no outage lately. */
export async function leaveTime(database, code, msLeft) {
  const { downtime } = await database
    .updateTable('miniflota_uptime')
    .set({ resumed_at: 0 })
    .returning('downtime')
    .executeTakeFirstOrThrow();
  await database
    .updateTable('miniflota_games')
    .set({ deadline: Date.now() - downtime + msLeft, version: sql`version + 1` })
    .where('code', '=', code)
    .execute();
}
