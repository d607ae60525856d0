// The two stores behind one interface, with the ways in which each can fail.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import pg from 'pg';
import { postgresBackend } from '../../server/store/postgres.ts';
import { sqliteDialect } from '../../server/store/sqlite.ts';
import { startTcpProxy } from '../support/tcp-proxy.ts';

/** `vitest --mode postgres`, or `--mode postgres-long`. */
export const IS_POSTGRES = import.meta.env.MODE.includes('postgres');

const RELEASED = 'tests/fixtures/v1/stopped-server';

const inAnotherProcess = (script, ...args) =>
  JSON.parse(execFileSync(process.execPath, ['-e', script, ...args], { encoding: 'utf8', maxBuffer: 1e8 }));

export const rowsInFile = (file) =>
  inAnotherProcess(
    `const Database = require('libsql');
    console.log(JSON.stringify(new Database(process.argv[1]).prepare('select * from miniflota_tables').all()))`,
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
    async restoreReleased() {
      for (const file of ['miniflota.sqlite', 'miniflota.sqlite-wal'])
        copyFileSync(join(RELEASED, file), join(folder, file));
      return JSON.parse(readFileSync(`${RELEASED}/sqlite-seats.json`, 'utf8'));
    },
    rowsOnDisk: () => rowsInFile(join(folder, 'miniflota.sqlite')),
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
    await client.query(text).finally(() => client.end());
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
    async restoreReleased() {
      await run(url, readFileSync(`${RELEASED}/postgres.sql`, 'utf8'));
      return JSON.parse(readFileSync(`${RELEASED}/postgres-seats.json`, 'utf8'));
    },
    rowsOnDisk: () =>
      inAnotherProcess(
        `const pool = new (require('pg').Pool)({ connectionString: process.argv[1], allowExitOnIdle: true });
        pool.query('select * from miniflota_tables').then(({ rows }) => console.log(JSON.stringify(rows)))`,
        url,
      ),
    /** A trigger simulates the full disk. As on a real one, games cannot be written while a heartbeat still fits. */
    async fillDisk() {
      await run(
        url,
        `create function full_disk() returns trigger language plpgsql as
          $$ begin raise disk_full using message = 'could not extend file: No space left on device'; end $$;
        create trigger full_disk before insert or update on miniflota_tables for each row execute function full_disk()`,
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
        await sql`set local idle_in_transaction_session_timeout = 0; lock table miniflota_tables in share mode`.execute(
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
