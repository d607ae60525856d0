import { createAdapter } from '@socket.io/postgres-adapter';
import { PostgresDialect } from 'kysely';
import pg from 'pg';
import type { ServerOptions } from 'socket.io';
import { ATTACHMENTS_TABLE } from './migrations.ts';
import type { Backend } from './store.ts';

/** Under the time after which a client sends its request again. */
const PATIENCE_MS = 4000;

function poolFor(connectionString: string, onFault: (cause: unknown) => void): pg.Pool {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: PATIENCE_MS,
    allowExitOnIdle: true,
  });
  // A restart of the database breaks every connection, and an error that nobody hears would end the process.
  pool.on('error', onFault);
  pool.on('connect', (client) => client.on('error', onFault));
  return pool;
}

/** The adapter takes a new connection when its listening one breaks, but never gives the old one back. */
function reclaimBroken(pool: pg.Pool): void {
  const lent = new Set<pg.PoolClient>();
  pool.on('acquire', (client) => lent.add(client));
  pool.on('release', (_, client) => lent.delete(client));
  pool.on('connect', (client) => client.once('end', () => lent.has(client) && client.release(true)));
}

export function postgresAt(url: string, onFault: (cause: unknown) => void): Backend {
  return { kind: 'postgres', dialect: new PostgresDialect({ pool: poolFor(url, onFault) }) };
}

/** Carries announcements to the other processes. Any may be lost, since clients also ask for news. */
export interface FanOut {
  readonly adapter: ServerOptions['adapter'];
  close(): Promise<void>;
}

export function fanOutAt(url: string, onFault: (cause: unknown) => void): FanOut {
  const pool = poolFor(url, onFault);
  reclaimBroken(pool);
  return {
    adapter: createAdapter(pool, { tableName: ATTACHMENTS_TABLE, errorHandler: onFault }),
    close: () => pool.end(),
  };
}
