import DataLoader from 'dataloader';
import { type Dialect, Kysely, sql } from 'kysely';
import { migrate } from './migrations.ts';
import { dayAt, type Row } from './rows.ts';

const IDLE_DAYS = 30;
/** What is asked in one turn of the event loop goes in one statement, and so waits for the disk only once. */
const GATHERED = { cache: false, batchScheduleFn: setImmediate, maxBatchSize: 64 };

/** What differs between SQLite and PostgreSQL. */
export interface Backend {
  readonly kind: 'sqlite' | 'postgres';
  readonly dialect: Dialect;
}

/** The one set of queries. Each resolves only once its change is on disk. */
export class Store {
  private readonly reads = new DataLoader((codes: readonly string[]) => this.readAll(codes), GATHERED);
  private readonly writes = new DataLoader((rows: readonly Row[]) => this.replaceAll(rows), GATHERED);

  private constructor(
    private readonly database: Kysely<{ tables: Row }>,
    readonly kind: Backend['kind'],
  ) {}

  static async open({ dialect, kind }: Backend): Promise<Store> {
    const database = new Kysely<{ tables: Row }>({ dialect });
    await migrate(database, kind).catch(async (cause: unknown) => {
      await database.destroy().catch(() => 'it never opened');
      throw cause;
    });
    return new Store(database, kind);
  }

  read(code: string): Promise<Row | undefined> {
    return this.reads.load(code);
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

  /** A compare-and-set: it stands only on the version before the row's. Tells whether it did. */
  replace(row: Row): Promise<boolean> {
    return this.writes.load(row);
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

  private async readAll(codes: readonly string[]): Promise<(Row | undefined)[]> {
    const rows = await this.database.selectFrom('tables').selectAll().where('code', 'in', codes).execute();
    return codes.map((code) => rows.find((row) => row.code === code));
  }

  private async replaceAll(rows: readonly Row[]): Promise<boolean[]> {
    // Of several for one table, one is tried. One order makes a deadlock rare, and that only fails the batch.
    const tried = [...new Map(rows.map((row) => [row.code, row])).values()].sort((one, other) =>
      one.code < other.code ? -1 : 1,
    );
    const values = tried.map(
      (row) =>
        sql`(${row.code}, cast(${row.version} as integer), cast(${row.active_on} as integer), ${row.state})`,
    );
    const replaced = await sql<Pick<Row, 'code'>>`
      with changes (new_code, new_version, new_active_on, new_state) as (values ${sql.join(values)})
      update tables set version = new_version, active_on = new_active_on, state = new_state
      from changes where code = new_code and version = new_version - 1
      returning code`.execute(this.database);
    const codes = new Set(replaced.rows.map(({ code }) => code));
    return rows.map((row) => codes.has(row.code) && tried.includes(row));
  }
}
