import { sql } from 'kysely';

/** Rewrites a timed game as it would be later in its turn, with no outage lately. */
export async function leaveTime(database, code, msLeft) {
  const { downtime } = await database
    .updateTable('miniflota_uptime')
    .set({ resumed_at: 0 })
    .returning('downtime')
    .executeTakeFirstOrThrow();
  const row = database.selectFrom('miniflota_tables').select('state').where('code', '=', code);
  const { state } = await row.executeTakeFirstOrThrow();
  await database
    .updateTable('miniflota_tables')
    .set({
      state: JSON.stringify({ ...JSON.parse(state), deadline: Date.now() - downtime + msLeft }),
      version: sql`version + 1`,
    })
    .where('code', '=', code)
    .execute();
}
