import { Kysely, type Migration, Migrator, sql } from 'kysely';
import { addRooms } from './add-rooms.ts';
import type { Backend } from './backend.ts';
import type { Schema } from './schema.ts';
import { upgradeVersion1 } from './upgrade-version-1.ts';
import { upgradeVersion2 } from './upgrade-version-2.ts';

/** Longer than the usual query timeout, because building an index on a large table is slow. */
const MIGRATION_TIMEOUT_MS = 120_000;

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('miniflota_tables')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('active_on', 'integer', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .addColumn('is_joined', 'integer', (column) => column.notNull().defaultTo(1))
    .execute();
}

/** Migrations run in the order of their names. Never change one that has been released. */
const migrationsFor = (kind: Backend['kind'], schema: string | undefined): Record<string, Migration> => ({
  '002-own-names': {
    async up(db) {
      if (!(await upgradeVersion1(db, kind, schema))) await createTables(db);
      await db.schema
        .createIndex('miniflota_tables_idle')
        .on('miniflota_tables')
        .columns(['is_joined', 'active_on'])
        .execute();
      await db.schema
        .createTable('miniflota_uptime')
        .addColumn('beat_at', 'double precision')
        .addColumn('downtime', 'double precision', (column) => column.notNull())
        .addColumn('resumed_at', 'double precision', (column) => column.notNull())
        .execute();
      await db.insertInto('miniflota_uptime').values({ downtime: 0, resumed_at: 0 }).execute();
    },
  },
  '003-players-and-moves': { up: (db) => upgradeVersion2(db, kind) },
  '004-rooms': { up: (db) => addRooms(db, kind) },
});

async function migrateToLatest(db: Kysely<Schema>, kind: Backend['kind']): Promise<void> {
  // Kysely looks for a table in every schema unless it is given one.
  const current = sql<string>`current_schema()`.as('name');
  const schema = kind === 'postgres' ? (await db.selectNoFrom(current).execute())[0]?.name : undefined;
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrationsFor(kind, schema) },
    migrationTableName: 'miniflota_migrations',
    migrationLockTableName: 'miniflota_migrations_lock',
    ...(schema && { migrationTableSchema: schema }),
  }).migrateToLatest();
  if (error) throw error;
}

/**
 * Processes that start together migrate one at a time. A database from a newer release is refused unchanged.
 */
export async function migrate(db: Kysely<Schema>, backend: Backend): Promise<void> {
  const known = Object.keys(migrationsFor(backend.kind, undefined));
  // Check first, so that reconnecting takes no migration lock. A new database does not have this table yet.
  const applied = await db
    .selectFrom('miniflota_migrations')
    .select('name')
    .execute()
    .catch((error: unknown) => {
      if (/no such table|^42P01/.test(`${Object(error).code} ${error}`)) return [];
      throw error;
    });
  if (applied.some(({ name }) => !known.includes(name))) throw new Error('it was written by a newer release');
  if (applied.length === known.length) return;
  const migrationDb = new Kysely<Schema>({ dialect: backend.connect(MIGRATION_TIMEOUT_MS) });
  await migrateToLatest(migrationDb, backend.kind).finally(() => migrationDb.destroy());
}
