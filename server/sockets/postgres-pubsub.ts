// Sends text between the processes that share a PostgreSQL database, using LISTEN and NOTIFY and no table.
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type pg from 'pg';
import { poolFor } from '../store/postgres.ts';

/** The number is the database's version, so that a process of an older release is sent nothing it cannot read. */
const CHANNEL = 'miniflota_4';
/**
 * A notification must be under 8,000 bytes, so longer text is split. The parts are sent in one statement,
 * which makes them arrive together.
 */
const PART = /.{1,7900}/g;
/** LISTEN is repeated this often, because only a query can detect a connection that has gone silent. */
const RELISTEN_MS = 2000;

/** Delivery is not guaranteed. A lost message only causes a delay, because clients also poll. */
export class PostgresPubSub {
  private readonly sender = randomUUID();
  private readonly pool: pg.Pool;
  private readonly closing = new AbortController();

  constructor(
    url: string,
    private readonly onText: (text: string) => void,
    private readonly onError: (cause: unknown) => void,
  ) {
    this.pool = poolFor(url, onError);
    void this.keepListening();
  }

  publish(text: string): void {
    if (this.closing.signal.aborted) return;
    const parts = Buffer.from(text).toString('base64').match(PART) ?? [];
    const payloads = parts.map((part, index) => `${this.sender} ${parts.length - 1 - index} ${part}`);
    this.pool
      .query('select pg_notify($1, payload) from unnest($2::text[]) payload', [CHANNEL, payloads])
      .catch(this.onError);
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
        this.onError(cause);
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
