// The two stores behind one interface, with the ways in which each can fail.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import pg from 'pg';
import { postgresBackend } from '../../server/store/postgres.ts';
import { sqliteDialect } from '../../server/store/sqlite.ts';
import { startTcpProxy } from '../support/tcp-proxy.ts';

/** `vitest --mode postgres`, or `--mode postgres-long`. */
export const IS_POSTGRES = import.meta.env.MODE.includes('postgres');

const inAnotherProcess = (script, ...args) =>
  JSON.parse(execFileSync(process.execPath, ['-e', script, ...args], { encoding: 'utf8', maxBuffer: 1e8 }));

const TABLES = ['players', 'blocks', 'games', 'seats', 'rounds', 'moves', 'subscriptions'];

export async function rowsIn(database) {
  const read = async (table) => {
    const rows = await database.selectFrom(`miniflota_${table}`).selectAll().execute();
    return [table, rows.toSorted((one, other) => JSON.stringify(one).localeCompare(JSON.stringify(other)))];
  };
  return Object.fromEntries(await Promise.all(TABLES.map(read)));
}

export const rowsInFile = (file, table = 'games') =>
  inAnotherProcess(
    `const Database = require('libsql');
    console.log(JSON.stringify(new Database(process.argv[1]).prepare('select * from miniflota_${table}').all()))`,
    file,
  );

function sqliteStore() {
  const folder = mkdtempSync(join(tmpdir(), 'miniflota-'));
  const limitFiles = (servers, bytes) =>
    execFileSync('prlimit', [`--pid=${servers[0].pid}`, `--fsize=${bytes}:`]);
  return {
    folder,
    args: ['--data', folder],
    connect: () => sqliteDialect(folder),
    /** Puts a released database in place, and returns what its fixture says about its seats. */
    async restore(fixture) {
      for (const file of readdirSync(fixture).filter((name) => name.startsWith('miniflota.sqlite')))
        copyFileSync(join(fixture, file), join(folder, file));
      return JSON.parse(readFileSync(`${fixture}/sqlite-seats.json`, 'utf8'));
    },
    rowsOnDisk: (table) => rowsInFile(join(folder, 'miniflota.sqlite'), table),
    checkpoint: () =>
      inAnotherProcess(
        `console.log(JSON.stringify(new (require('libsql'))(process.argv[1]).pragma('wal_checkpoint(truncate)')))`,
        join(folder, 'miniflota.sqlite'),
      ),
    /** A transaction's pages go to the `-wal` file before it commits. */
    isWritingMuch: async () =>
      statSync(join(folder, 'miniflota.sqlite-wal'), { throwIfNoEntry: false })?.size > 500_000,
    /** The kernel refuses the server's writes to any file, as it does on a full disk. Linux only. */
    async fillDisk(servers) {
      limitFiles(servers, 0);
      return async () => limitFiles(servers, 'unlimited');
    },
    remove: () => rmSync(folder, { recursive: true }),
  };
}

let databases = 0;

async function postgresStore(cluster) {
  const run = async (url, text) => {
    const client = new pg.Client(url);
    await client.connect();
    return client.query(text).finally(() => client.end());
  };
  const name = `test_${++databases}`;
  await run(cluster.url, `create database ${name}`);
  const url = cluster.url.replace(/postgres$/, name);
  const proxy = await startTcpProxy(url);
  const setReadOnly = (value) =>
    run(
      cluster.url,
      `alter database ${name} set default_transaction_read_only = ${value};
      select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`,
    );
  return {
    proxy,
    args: ['--database', proxy.url],
    connect: () => postgresBackend(url, () => 'a restart').connect(60_000),
    async restore(fixture) {
      await run(url, readFileSync(`${fixture}/postgres.sql`, 'utf8'));
      return JSON.parse(readFileSync(`${fixture}/postgres-seats.json`, 'utf8'));
    },
    isWritingMuch: async () =>
      (await run(url, `select 1 from pg_stat_activity where query like 'insert into "miniflota_moves"%'`))
        .rowCount > 0,
    rowsOnDisk: (table = 'games') =>
      inAnotherProcess(
        `const pool = new (require('pg').Pool)({ connectionString: process.argv[1], allowExitOnIdle: true });
        pool.query('select * from miniflota_${table}').then(({ rows }) => console.log(JSON.stringify(rows)))`,
        url,
      ),
    /** A trigger simulates the full disk. As on a real one, games cannot be written while a heartbeat still fits. */
    async fillDisk() {
      await run(
        url,
        `create function full_disk() returns trigger language plpgsql as
          $$ begin raise disk_full using message = 'could not extend file: No space left on device'; end $$;
        create trigger full_disk before insert or update on miniflota_moves for each row execute function full_disk()`,
      );
      return () => run(url, 'drop function full_disk cascade');
    },
    async makeReadOnly() {
      await setReadOnly('on');
      return () => setReadOnly('off');
    },
    remove: () => proxy.stop(),
  };
}

/** An empty store: a database in `cluster`, or without one a folder for SQLite. */
export async function newStore(cluster) {
  const store = cluster ? await postgresStore(cluster) : sqliteStore();
  let database = null;
  return {
    ...store,
    /** The test's own connection. */
    get database() {
      database ??= new Kysely({ dialect: store.connect() });
      return database;
    },
    /** Takes the lock that writes need, as another program might. Returns the function that frees it. */
    async lock() {
      const holder = new Kysely({ dialect: store.connect() });
      const transaction = await holder.startTransaction().execute();
      if (cluster)
        await sql`set local idle_in_transaction_session_timeout = 0; lock table miniflota_games in share mode`.execute(
          transaction,
        );
      return () =>
        transaction
          .rollback()
          .execute()
          .then(() => holder.destroy());
    },
    async remove() {
      await database?.destroy();
      store.remove();
    },
  };
}
