// Version 1 of the database gave its tables common names, which another application may be using instead.
import { type Kysely, sql } from 'kysely';
import { TURN_MS } from '../../src/protocol/requests.ts';
import type { Backend } from './backend.ts';
import { DAY_MS, dayAt } from './rows.ts';
import type { Row } from './schema.ts';

const MIGRATION = '001-tables';

interface Version1 {
  kysely_migration: { name: string };
  miniflota_tables: Row;
}

/** Version 1 kept no record of its downtime, so a turn that ran out within the last day may have done so unfairly. */
async function restartRecentTurns(db: Kysely<Version1>, now: number): Promise<void> {
  const rows = await db
    .selectFrom('miniflota_tables')
    .select(['code', 'state'])
    .where('active_on', '>=', dayAt(now) - 2)
    .where('state', 'not like', '%"deadline":null%')
    .execute();
  for (const { code, state } of rows) {
    const table = JSON.parse(state);
    if (table.deadline < now - DAY_MS) continue;
    const restarted = JSON.stringify({ ...table, deadline: now + TURN_MS });
    await db.updateTable('miniflota_tables').set({ state: restarted }).where('code', '=', code).execute();
  }
}

/**
 * Renames the tables of version 1, and tells whether there were any. They are ours only if our migration is on record
 * and their columns are exactly the ones that it made. Anything else is left as it is.
 */
export async function adoptVersion1(
  db: Kysely<Version1>,
  kind: Backend['kind'],
  schema: string | undefined,
): Promise<boolean> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  const has = (name: string, ...columns: string[]): boolean =>
    tables.some(
      (table) =>
        table.name === name &&
        table.schema === schema &&
        String(table.columns.map((column) => column.name).sort()) === String(columns.sort()),
    );
  if (
    !has('kysely_migration', 'name', 'timestamp') ||
    !has('tables', 'code', 'version', 'active_on', 'state')
  )
    return false;
  const made = await db.selectFrom('kysely_migration').select('name').execute();
  if (!made.some(({ name }) => name === MIGRATION)) return false;

  await db.schema.dropIndex('tables_by_day').ifExists().execute();
  await db.schema.alterTable('tables').renameTo('miniflota_tables').execute();
  if (kind === 'postgres') {
    await sql`alter index if exists tables_pkey rename to miniflota_tables_pkey`.execute(db);
    // Its rows are of use for seconds only.
    if (has('announcements', 'id', 'created_at', 'payload'))
      await db.schema.dropTable('announcements').execute();
  }
  await db.schema
    .alterTable('miniflota_tables')
    .addColumn('is_joined', 'integer', (column) => column.notNull().defaultTo(1))
    .execute();
  // A host alone can invite, place and call off, which makes three versions. The pattern is a second seat.
  await db
    .updateTable('miniflota_tables')
    .set({ is_joined: 0 })
    .where('version', '<=', 3)
    .where('state', 'not like', '%},{"hash":"%')
    .execute();
  await restartRecentTurns(db, Date.now());

  if (made.length > 1) await db.deleteFrom('kysely_migration').where('name', '=', MIGRATION).execute();
  else
    for (const table of ['kysely_migration', 'kysely_migration_lock'])
      await db.schema.dropTable(table).ifExists().execute();
  return true;
}
