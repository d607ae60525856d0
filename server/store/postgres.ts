import { PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Backend } from './backend.ts';

/** Under the time after which a client sends its request again. */
const TIMEOUT_MS = 4000;

/** The pool closes a connection that has been idle for this long. */
const IDLE_MS = 10_000;

function sessionSettings(timeoutMs: number): string {
  return [
    // `query_timeout` only stops our wait. Without the database's own, abandoned queries would pile up behind a lock.
    `set statement_timeout = ${timeoutMs}`,
    // The database never hears that we dropped a silent connection, and it would keep its locks and its slot.
    `set idle_in_transaction_session_timeout = ${TIMEOUT_MS}`,
    `select set_config(name, '${IDLE_MS + TIMEOUT_MS}', false) from pg_settings where name = 'idle_session_timeout'`,
    // A shared database may be set to confirm a commit before it is on disk.
    "select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'",
  ].join(';');
}

export function poolFor(url: string, onFault: (cause: unknown) => void, timeoutMs = TIMEOUT_MS): pg.Pool {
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
  // A restart of the database breaks every connection, and an error that nobody hears would end the process.
  pool.on('error', onFault);
  pool.on('connect', (client) => {
    client.on('error', onFault);
    // pg ends a connection by waiting for the other side to close it, which a silent one never does.
    const { stream } = client.connection;
    stream.once('finish', () => stream.destroy());
  });
  return pool;
}

export function postgresAt(url: string, onFault: (cause: unknown) => void): Backend {
  return {
    kind: 'postgres',
    connect: (timeoutMs) => new PostgresDialect({ pool: poolFor(url, onFault, timeoutMs) }),
  };
}
