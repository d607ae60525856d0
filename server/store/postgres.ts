import { PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Backend } from './backend.ts';

/** Under the time after which a client sends its request again. */
const TIMEOUT_MS = 4000;

/** A shared database may be set to confirm a commit before it is on disk. */
const DURABLE_COMMITS =
  "select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'";

export function poolFor(url: string, onFault: (cause: unknown) => void, timeoutMs = TIMEOUT_MS): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: timeoutMs,
    keepAlive: true,
    keepAliveInitialDelayMillis: TIMEOUT_MS,
    allowExitOnIdle: true,
    // `query_timeout` only stops our wait. Without the database's own, abandoned queries would pile up behind a lock.
    onConnect: (client) =>
      client.query(
        `set statement_timeout = ${timeoutMs}; set idle_in_transaction_session_timeout = ${TIMEOUT_MS}; ${DURABLE_COMMITS}`,
      ),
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
