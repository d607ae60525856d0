import DataLoader from 'dataloader';
import { sql } from 'kysely';
import type { StoreConnection } from './connection.ts';
import type { Row } from './schema.ts';

/** What is asked in one turn of the event loop goes in one statement, and so waits for the disk only once. */
const GATHERED = { cache: false, batchScheduleFn: setImmediate, maxBatchSize: 64 };
/** A larger deletion would hold up the players. */
const DELETED_AT_ONCE = 50;

/** The one set of queries. Each resolves only once its change is on disk. */
export class Store {
  private readonly reads = new DataLoader((codes: readonly string[]) => this.readAll(codes), GATHERED);
  private readonly writes = new DataLoader((rows: readonly Row[]) => this.replaceAll(rows), GATHERED);

  constructor(private readonly connection: StoreConnection) {}

  read(code: string): Promise<Row | undefined> {
    return this.reads.load(code);
  }

  /** Tells whether the code was free. */
  async insert(row: Row): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.connection.query((db) =>
      db
        .insertInto('miniflota_tables')
        .values(row)
        .onConflict((conflict) => conflict.column('code').doNothing())
        .executeTakeFirstOrThrow(),
    );
    return Boolean(numInsertedOrUpdatedRows);
  }

  /** A compare-and-set: it stands only on the version before the row's. Tells whether it did. */
  replace(row: Row): Promise<boolean> {
    return this.writes.load(row);
  }

  /** Deletes some of the tables that last changed before a day, and tells how many. */
  async deleteSome(isJoined: boolean, beforeDay: number): Promise<number> {
    const isIdle = sql<boolean>`is_joined = ${Number(isJoined)} and active_on < ${beforeDay}`;
    const { numDeletedRows } = await this.connection.query((db) =>
      db
        .deleteFrom('miniflota_tables')
        .where(
          'code',
          'in',
          db.selectFrom('miniflota_tables').select('code').where(isIdle).limit(DELETED_AT_ONCE),
        )
        // Again, because PostgreSQL rechecks only this condition on a row that somebody has just changed.
        .where(isIdle)
        .executeTakeFirstOrThrow(),
    );
    return Number(numDeletedRows);
  }

  private async readAll(codes: readonly string[]): Promise<(Row | undefined)[]> {
    const rows = await this.connection.query((db) =>
      db.selectFrom('miniflota_tables').selectAll().where('code', 'in', codes).execute(),
    );
    return codes.map((code) => rows.find((row) => row.code === code));
  }

  private async replaceAll(rows: readonly Row[]): Promise<boolean[]> {
    // Of several for one table, the earliest is tried. One order makes a deadlock rare.
    const tried = [...new Map(rows.toReversed().map((row) => [row.code, row])).values()].sort((one, other) =>
      one.code < other.code ? -1 : 1,
    );
    const values = tried.map(({ code, version, active_on, is_joined, state }) => {
      const integers = [version, active_on, is_joined].map((value) => sql`cast(${value} as integer)`);
      return sql`(${code}, ${sql.join(integers)}, ${state})`;
    });
    const replaced = await this.connection.query((db) =>
      sql<Pick<Row, 'code'>>`
        with changes (new_code, new_version, new_active_on, new_is_joined, new_state) as (values ${sql.join(values)})
        update miniflota_tables
        set version = new_version, active_on = new_active_on, is_joined = new_is_joined, state = new_state
        from changes where code = new_code and version = new_version - 1
        returning code`.execute(db),
    );
    const codes = new Set(replaced.rows.map(({ code }) => code));
    return rows.map((row) => codes.has(row.code) && tried.includes(row));
  }
}
