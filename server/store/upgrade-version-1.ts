// Version 1 of the database gave its tables common names, which another application may be using instead.
import { type Kysely, sql } from 'kysely';
import * as v from 'valibot';
import { TURN_MS } from '../../src/protocol/requests.ts';
import type { Backend } from './backend.ts';
import { DAY_MS, dayAt } from './days.ts';
import type { OldRow } from './upgrade-version-2.ts';

const MIGRATION = '001-tables';

const TimedState = v.pipe(v.string(), v.parseJson(), v.looseObject({ deadline: v.number() }));

interface Version1 {
  kysely_migration: { name: string };
  miniflota_tables: OldRow;
}

/**
 * Version 1 did not record downtime, so a turn that ran out within the last day may have run out during an
 * outage. Those turns start again.
 */
async function restartRecentTurns(db: Kysely<Version1>, now: number): Promise<void> {
  const rows = await db
    .selectFrom('miniflota_tables')
    .select(['code', 'state'])
    .where('active_on', '>=', dayAt(now) - 2)
    .where('state', 'not like', '%"deadline":null%')
    .execute();
  for (const { code, state } of rows) {
    const { success, output: game } = v.safeParse(TimedState, state);
    if (!success || game.deadline < now - DAY_MS) continue;
    const restarted = JSON.stringify({ ...game, deadline: now + TURN_MS });
    await db.updateTable('miniflota_tables').set({ state: restarted }).where('code', '=', code).execute();
  }
}

/**
 * Renames the tables of version 1, and returns whether there were any. The tables count as ours only if our
 * migration is on record and they have exactly the columns that it created. Anything else is left alone.
 */
export async function upgradeVersion1(
  db: Kysely<Version1>,
  kind: Backend['kind'],
  schema: string | undefined,
): Promise<boolean> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  const hasTable = (name: string, ...columns: string[]): boolean =>
    tables.some(
      (table) =>
        table.name === name &&
        table.schema === schema &&
        String(table.columns.map((column) => column.name).sort()) === String(columns.sort()),
    );
  if (
    !hasTable('kysely_migration', 'name', 'timestamp') ||
    !hasTable('tables', 'code', 'version', 'active_on', 'state')
  )
    return false;
  const applied = await db.selectFrom('kysely_migration').select('name').execute();
  if (!applied.some(({ name }) => name === MIGRATION)) return false;

  await db.schema.dropIndex('tables_by_day').ifExists().execute();
  await db.schema.alterTable('tables').renameTo('miniflota_tables').execute();
  if (kind === 'postgres') {
    await sql`alter index if exists tables_pkey rename to miniflota_tables_pkey`.execute(db);
    // Its rows were only needed for a few seconds, so nothing is lost.
    if (hasTable('announcements', 'id', 'created_at', 'payload'))
      await db.schema.dropTable('announcements').execute();
  }
  await db.schema
    .alterTable('miniflota_tables')
    .addColumn('is_joined', 'integer', (column) => column.notNull().defaultTo(1))
    .execute();
  // Find the invitations that nobody joined. A host alone can invite, place and call off, which makes at most
  // three versions. The pattern matches a second seat.
  await db
    .updateTable('miniflota_tables')
    .set({ is_joined: 0 })
    .where('version', '<=', 3)
    .where('state', 'not like', '%},{"hash":"%')
    .execute();
  await restartRecentTurns(db, Date.now());

  if (applied.length > 1) await db.deleteFrom('kysely_migration').where('name', '=', MIGRATION).execute();
  else
    for (const table of ['kysely_migration', 'kysely_migration_lock'])
      await db.schema.dropTable(table).ifExists().execute();
  return true;
}
