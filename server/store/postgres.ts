import { hash } from 'node:crypto';
import { PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { type Backend, PREPARE } from './backend.ts';

/** Shorter than the time after which a client resends its request. */
const TIMEOUT_MS = 4000;

/** The pool closes a connection that has been idle for this long. */
const IDLE_MS = 10_000;

function sessionSettings(timeoutMs: number): string {
  return [
    // `query_timeout` only stops this process from waiting. Without a timeout in the database too, abandoned
    // queries would pile up behind a lock.
    `set statement_timeout = ${timeoutMs}`,
    // The database is not told when we drop a silent connection, and would hold its locks and its slot for ever.
    `set idle_in_transaction_session_timeout = ${TIMEOUT_MS}`,
    `select set_config(name, '${IDLE_MS + TIMEOUT_MS}', false) from pg_settings where name = 'idle_session_timeout'`,
    // Games in play are in memory. At the default cost, PostgreSQL scans a table of thousands to find a few of them.
    'set random_page_cost = 1',
    // A shared database may be set to confirm a commit before it is on disk.
    "select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'",
  ].join(';');
}

export function poolFor(url: string, onError: (cause: unknown) => void, timeoutMs = TIMEOUT_MS): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: timeoutMs,
    keepAlive: true,
    keepAliveInitialDelayMillis: TIMEOUT_MS,
    allowExitOnIdle: true,
    idleTimeoutMillis: IDLE_MS,
    onConnect: (client) => client.query(sessionSettings(timeoutMs)),
  });
  // A restart of the database breaks every connection, and an unhandled error event would end the process.
  pool.on('error', onError);
  pool.on('connect', (client) => {
    client.on('error', onError);
    // pg ends a connection by waiting for the other side to close it, which a silent one never does.
    const { stream } = client.connection;
    stream.once('finish', () => stream.destroy());
  });
  return pool;
}

/** `pg` prepares a statement only if it is given a name, which Kysely never does. */
function withPreparedStatements(pool: pg.Pool): PostgresPool {
  const connect = async (): Promise<PostgresPoolClient> => {
    const client = await pool.connect();
    const query = (text: string, values: unknown[]): Promise<unknown> =>
      client.query({
        text,
        values,
        ...(text.startsWith(PREPARE) && { name: hash('sha256', text, 'base64url') }),
      });
    return { query: query as PostgresPoolClient['query'], release: () => client.release() };
  };
  return { connect, end: () => pool.end() };
}

export function postgresBackend(url: string, onError: (cause: unknown) => void): Backend {
  return {
    kind: 'postgres',
    connect: (timeoutMs) =>
      new PostgresDialect({ pool: withPreparedStatements(poolFor(url, onError, timeoutMs)) }),
  };
}
