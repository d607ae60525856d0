import { statSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type QueryResult,
  SqliteAdapter,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type SqliteStatement,
} from 'kysely';
import type Database from 'libsql';
import type { Backend } from './backend.ts';
import { lockFolder } from './folder-lock.ts';
import { isBusy, openFile, storeFileIn } from './sqlite-file.ts';

/** How long a write waits for another program's lock. SQLite's own `busy_timeout` would block the event loop. */
const LOCK_WAIT_MS = 2000;
const LOCK_RETRY_MS = 10;

/**
 * libsql does not reset a prepared statement that meets a lock. The statement stays an active writer, so later
 * writes return but never commit. This driver therefore takes the lock with `exec` before every write, and ends
 * each with an explicit commit, which throws unless the write is on disk.
 */
class LibsqlDriver extends SqliteDriver {
  /** When the lock was first met. Writes that queue behind the same lock share one timeout. */
  private lockedSince: number | undefined;

  private readonly inode: number;

  constructor(
    private readonly database: Database.Database,
    private readonly file: string,
  ) {
    // Cache the statements. Kysely prepares each query again, and only a garbage collection frees a statement.
    const statements = new Map<string, SqliteStatement>();
    const prepare = (query: string): SqliteStatement => {
      const statement = statements.get(query) ?? (database.prepare(query) as SqliteStatement);
      statements.set(query, statement);
      return statement;
    };
    super({ database: { prepare, close: () => database.close() } });
    this.inode = statSync(file).ino;
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    return {
      executeQuery: (query) => this.execute(connection, query),
      streamQuery: (...args) => connection.streamQuery(...args),
    };
  }

  override async beginTransaction(): Promise<void> {
    for (;;) {
      try {
        this.database.exec('begin immediate');
        this.lockedSince = undefined;
        return;
      } catch (error) {
        this.lockedSince ??= performance.now();
        if (!isBusy(error) || performance.now() - this.lockedSince > LOCK_WAIT_MS) throw error;
        await delay(LOCK_RETRY_MS);
      }
    }
  }

  override async commitTransaction(): Promise<void> {
    // SQLite would go on writing to a file that has been deleted.
    if (statSync(this.file).ino !== this.inode) throw new Error('the file was replaced');
    this.database.exec('commit');
  }

  override async rollbackTransaction(): Promise<void> {
    // After some errors, such as a full disk, SQLite has rolled back already.
    if (this.database.inTransaction) this.database.exec('rollback');
  }

  override async destroy(): Promise<void> {
    // Waits for the query in progress.
    await super.acquireConnection();
    try {
      await this.checkpoint();
    } finally {
      await super.destroy();
      await this.releaseConnection();
    }
  }

  /**
   * Moves the latest writes from the `-wal` file into the main file. `close` does not do so while a prepared
   * statement is alive.
   */
  private async checkpoint(): Promise<void> {
    for (let waited = 0; waited < LOCK_WAIT_MS; waited += LOCK_RETRY_MS) {
      const [pages] = this.database.pragma('wal_checkpoint(truncate)') as {
        log: number;
        checkpointed: number;
      }[];
      if (pages && pages.log >= 0 && pages.checkpointed === pages.log) return;
      await delay(LOCK_RETRY_MS);
    }
    throw new Error('another program is reading the file, so the latest games are still in the -wal file');
  }

  private async execute<Row>(
    connection: DatabaseConnection,
    query: CompiledQuery,
  ): Promise<QueryResult<Row>> {
    // libsql panics when a closed database is used.
    if (!this.database.open) throw new Error('the database is closed');
    if (query.query.kind === 'SelectQueryNode' || this.database.inTransaction)
      return connection.executeQuery(query);
    await this.beginTransaction();
    try {
      const result = await connection.executeQuery<Row>(query);
      await this.commitTransaction();
      return result;
    } catch (error) {
      await this.rollbackTransaction();
      throw error;
    }
  }
}

/** Kysely would otherwise migrate SQLite outside a transaction, and a kill could leave half a migration. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

const PRAGMAS = [
  'journal_mode = wal',
  'synchronous = full',
  // In kilobytes. The pages of a few thousand games in play fit, however many other games are stored.
  'cache_size = -24000',
  // In pages. A page that changes several times between two checkpoints is copied to the main file only once.
  'wal_autocheckpoint = 8000',
]
  .map((pragma) => `pragma ${pragma}`)
  .join(';');

export function sqliteDialect(folder: string): Dialect {
  const file = storeFileIn(folder);
  const database = openFile(file, PRAGMAS);
  return {
    createDriver: () => new LibsqlDriver(database, file),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

/** Throws `FolderInUse` if another server has this folder. */
export function sqliteBackend(folder: string): Backend {
  return { kind: 'sqlite', connect: () => sqliteDialect(folder), release: lockFolder(folder) };
}
