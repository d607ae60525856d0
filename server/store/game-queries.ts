import DataLoader from 'dataloader';
import { sql } from 'kysely';
import type { StoreConnection } from './connection.ts';
import type { Row } from './schema.ts';

/** Calls made in one turn of the event loop are batched into one statement, which waits for the disk only once. */
const BATCHING = { cache: false, batchScheduleFn: setImmediate, maxBatchSize: 64 };
/** A larger deletion would hold up the players. */
const DELETE_BATCH_SIZE = 50;

/** The queries on games, shared by SQLite and PostgreSQL. A write resolves only once it is on disk. */
export class GameQueries {
  private readonly reads = new DataLoader((codes: readonly string[]) => this.readAll(codes), BATCHING);
  private readonly writes = new DataLoader((rows: readonly Row[]) => this.replaceAll(rows), BATCHING);

  constructor(private readonly connection: StoreConnection) {}

  read(code: string): Promise<Row | undefined> {
    return this.reads.load(code);
  }

  /** Returns false, and writes nothing, if the code is taken. */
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

  /** A compare-and-set: writes the row only if the stored version is the one before it. Returns whether it did. */
  replace(row: Row): Promise<boolean> {
    return this.writes.load(row);
  }

  /** Deletes one batch of the games that last changed before a day, and returns how many it deleted. */
  async deleteSome(isJoined: boolean, beforeDay: number): Promise<number> {
    const isIdle = sql<boolean>`is_joined = ${Number(isJoined)} and active_on < ${beforeDay}`;
    const { numDeletedRows } = await this.connection.query((db) =>
      db
        .deleteFrom('miniflota_tables')
        .where(
          'code',
          'in',
          db.selectFrom('miniflota_tables').select('code').where(isIdle).limit(DELETE_BATCH_SIZE),
        )
        // The condition is repeated because PostgreSQL rechecks only the outer one on a row that has just changed.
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
    // If a batch has several writes to one game, only the first is tried. Sorting by code makes deadlocks rare.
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
