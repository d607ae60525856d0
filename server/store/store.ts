import DataLoader from 'dataloader';
import { type Dialect, Kysely } from 'kysely';

import { migrate } from './migrations.ts';
import { dayAt, type Row } from './rows.ts';

const IDLE_DAYS = 30;

/** What differs between SQLite and PostgreSQL. */
export interface Backend {
  readonly kind: 'sqlite' | 'postgres';
  readonly dialect: Dialect;
}

type Database = Kysely<{ tables: Row }>;

async function compareAndSet(database: Database, { code, ...row }: Row): Promise<boolean> {
  const { numUpdatedRows } = await database
    .updateTable('tables')
    .set(row)
    .where('code', '=', code)
    .where('version', '=', row.version - 1)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** The one set of queries. Each resolves only once its change is on disk. */
export class Store {
  /** SQLite waits for the disk at each commit, so the writes of one turn of the event loop share a commit. */
  private readonly sharedCommits = new DataLoader(
    (rows: readonly Row[]) =>
      this.database.transaction().execute(async (transaction) => {
        const results: boolean[] = [];
        for (const row of rows) results.push(await compareAndSet(transaction, row));
        return results;
      }),
    { cache: false, batchScheduleFn: setImmediate },
  );

  private constructor(
    private readonly database: Database,
    readonly kind: Backend['kind'],
  ) {}

  static async open({ dialect, kind }: Backend): Promise<Store> {
    const database: Database = new Kysely({ dialect });
    await migrate(database, kind).catch(async (cause: unknown) => {
      await database.destroy().catch(() => 'it never opened');
      throw cause;
    });
    return new Store(database, kind);
  }

  read(code: string): Promise<Row | undefined> {
    return this.database.selectFrom('tables').selectAll().where('code', '=', code).executeTakeFirst();
  }

  /** Tells whether the code was free. */
  async insert(row: Row): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.database
      .insertInto('tables')
      .values(row)
      .onConflict((conflict) => conflict.column('code').doNothing())
      .executeTakeFirstOrThrow();
    return Boolean(numInsertedOrUpdatedRows);
  }

  /** Tells whether the stored version was the one before the row's. If not, nothing has changed. */
  replace(row: Row): Promise<boolean> {
    return this.kind === 'sqlite' ? this.sharedCommits.load(row) : compareAndSet(this.database, row);
  }

  /** Tells how many there were. */
  async deleteIdle(now: number): Promise<number> {
    const { numDeletedRows } = await this.database
      .deleteFrom('tables')
      .where('active_on', '<', dayAt(now) - IDLE_DAYS)
      .executeTakeFirstOrThrow();
    return Number(numDeletedRows);
  }

  close(): Promise<void> {
    return this.database.destroy();
  }
}
