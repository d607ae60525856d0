import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { SqliteDialect, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import type { Backend } from './store.ts';

export function sqliteIn(folder: string): Backend {
  // It holds the fleets of games in progress.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const database = new Database(join(folder, 'miniflota.sqlite'));
  database.exec('pragma busy_timeout = 2000; pragma journal_mode = wal; pragma synchronous = full');

  // Kysely prepares each query anew, and a statement's memory is not freed until a garbage collection.
  const statements = new Map<string, SqliteStatement>();
  const prepare = (query: string): SqliteStatement => {
    const statement = statements.get(query) ?? (database.prepare(query) as SqliteStatement);
    statements.set(query, statement);
    return statement;
  };
  const wrapped = {
    prepare,
    close: () => database.close(),
    get inTransaction() {
      return database.inTransaction;
    },
  };
  return { kind: 'sqlite', dialect: new SqliteDialect({ database: wrapped }) };
}
