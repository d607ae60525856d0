import { createAdapter } from '@socket.io/postgres-adapter';
import type pg from 'pg';
import { Server } from 'socket.io';
import { poolFor, TIMEOUT_MS } from './store/postgres.ts';
import { ATTACHMENTS_TABLE } from './store/schema.ts';

/** Carries text to the other processes. Any of it may be lost, since clients also poll. */
export interface FanOut {
  publish(text: string): void;
  close(): Promise<void>;
}

/**
 * The adapter listens on one connection, and takes a new one when that ends. But it never notices one that has gone
 * silent, and never gives an ended one back to the pool. Returns how to stop checking.
 */
function checkListener(pool: pg.Pool, onFault: (cause: unknown) => void): () => void {
  const lent = new Set<pg.PoolClient>();
  pool.on('acquire', (client) => lent.add(client));
  pool.on('release', (_, client) => lent.delete(client));
  pool.on('connect', (client) => client.once('end', () => lent.has(client) && client.release(true)));
  const pinging = setInterval(() => {
    for (const client of [...lent].filter((each) => each.listenerCount('notification') > 0))
      client.query('select 1').catch((cause: unknown) => {
        onFault(cause);
        if (lent.has(client)) client.release(true);
      });
  }, TIMEOUT_MS + 1000);
  return () => clearInterval(pinging);
}

/** The adapter starts deleting from its table as soon as it is made, so call this only after the migration. */
export function openFanOut(
  url: string,
  onText: (text: string) => void,
  onFault: (cause: unknown) => void,
): FanOut {
  const pool = poolFor(url, onFault);
  const stopChecking = checkListener(pool, onFault);
  const options = { tableName: ATTACHMENTS_TABLE, channelPrefix: 'miniflota', errorHandler: onFault };
  // A server with no clients, so that players can connect to the real one before the database has opened.
  const peers = new Server({ adapter: createAdapter(pool, options) });
  peers.on('text', onText);
  return {
    publish: (text) => peers.serverSideEmit('text', text),
    async close() {
      stopChecking();
      await peers.sockets.adapter.close();
      await pool.end();
    },
  };
}
