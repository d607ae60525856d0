import { type Kysely, type Migration, Migrator, sql } from 'kysely';
import type { Backend } from './store.ts';

export const ATTACHMENTS_TABLE = 'announcements';

/** In the order of their names. One that has been released never changes. */
const migrationsFor = (kind: Backend['kind']): Record<string, Migration> => ({
  '001-tables': {
    async up({ schema }) {
      await schema
        .createTable('tables')
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('active_on', 'integer', (column) => column.notNull())
        .addColumn('state', 'text', (column) => column.notNull())
        .ifNotExists()
        .execute();
      await schema.createIndex('tables_by_day').on('tables').column('active_on').ifNotExists().execute();
      if (kind === 'sqlite') return;
      // For announcements that are too large for a NOTIFY. The adapter fixes these columns.
      await schema
        .createTable(ATTACHMENTS_TABLE)
        .addColumn('id', 'bigserial', (column) => column.primaryKey())
        .addColumn('created_at', 'timestamptz', (column) => column.defaultTo(sql`now()`))
        .addColumn('payload', 'bytea')
        .execute();
    },
  },
});

/** Processes that start together take turns. A database from a newer release is refused, and left as it is. */
export async function migrate<Schema>(db: Kysely<Schema>, kind: Backend['kind']): Promise<void> {
  const provider = { getMigrations: async () => migrationsFor(kind) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (String(error).includes('corrupted migrations')) throw new Error('it was written by a newer release');
  if (error) throw error;
}
