// Carries text between the processes on one PostgreSQL database, with LISTEN and NOTIFY. It writes to no table.
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type pg from 'pg';
import { poolFor } from './store/postgres.ts';

const CHANNEL = 'miniflota';
/** A notification holds under 8,000 bytes, so longer text goes in parts. Those of one statement arrive together. */
const PART = /.{1,7900}/g;
/** LISTEN is repeated this often, since only a query can tell that a connection has gone silent. */
const RELISTEN_MS = 2000;

/** Any of it may be lost, since clients also poll. */
export class FanOut {
  private readonly sender = randomUUID();
  private readonly pool: pg.Pool;
  private readonly closing = new AbortController();

  constructor(
    url: string,
    private readonly onText: (text: string) => void,
    private readonly onFault: (cause: unknown) => void,
  ) {
    this.pool = poolFor(url, onFault);
    void this.keepListening();
  }

  publish(text: string): void {
    if (this.closing.signal.aborted) return;
    const parts = Buffer.from(text).toString('base64').match(PART) ?? [];
    const payloads = parts.map((part, index) => `${this.sender} ${parts.length - 1 - index} ${part}`);
    this.pool
      .query('select pg_notify($1, payload) from unnest($2::text[]) payload', [CHANNEL, payloads])
      .catch(this.onFault);
  }

  close(): Promise<void> {
    this.closing.abort();
    return this.pool.end();
  }

  private async keepListening(): Promise<void> {
    const { signal } = this.closing;
    const pause = (): Promise<unknown> => delay(RELISTEN_MS, undefined, { signal }).catch(() => 'closed');
    for (; !signal.aborted; await pause()) {
      let client: pg.PoolClient | undefined;
      try {
        client = await this.pool.connect();
        this.readFrom(client);
        for (; !signal.aborted; await pause()) await client.query(`listen ${CHANNEL}`);
      } catch (cause) {
        this.onFault(cause);
      } finally {
        client?.release(true);
      }
    }
  }

  private readFrom(client: pg.PoolClient): void {
    const parts: string[] = [];
    client.on('notification', ({ payload = '' }) => {
      const [sender, partsLeft, part = ''] = payload.split(' ');
      if (sender === this.sender) return;
      parts.push(part);
      if (partsLeft === '0') this.onText(Buffer.from(parts.splice(0).join(''), 'base64').toString());
    });
  }
}
