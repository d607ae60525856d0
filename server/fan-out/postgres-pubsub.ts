import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type pg from 'pg';
import { pacedSchedule } from '../store/batching.ts';
import { poolFor } from '../store/postgres.ts';
import { MESSAGE_VERSION, type Message, type MessageListener } from './message.ts';

const CHANNEL = `miniflota_${MESSAGE_VERSION}`;
/** A notification must be under 8,000 bytes. A message is a few hundred, all of them ASCII. */
const MAX_PAYLOAD = 7000;
/** NOTIFY locks the whole database, so messages are sent together, at most this often. */
const GAP_MS = 4;
/** LISTEN is repeated this often, because only a query can detect a connection that has gone silent. */
const RELISTEN_MS = 2000;

/** Sends messages to all the other processes that share a PostgreSQL database, using LISTEN and NOTIFY and no table. */
export class PostgresPubSub {
  private readonly sender = randomUUID();
  private readonly pool: pg.Pool;
  private readonly closing = new AbortController();
  private readonly schedule = pacedSchedule(GAP_MS);
  /** Each is the sender's id, and then a line for each message. */
  private readonly payloads: string[] = [];

  constructor(
    url: string,
    private readonly onError: (cause: unknown) => void,
  ) {
    this.pool = poolFor(url, onError);
  }

  /** `onResumed` is called whenever listening starts, since messages may have been missed until then. */
  listen(listener: MessageListener, onResumed: () => void): void {
    void this.keepListening(listener, onResumed);
  }

  publish(channels: readonly string[], message: Message): void {
    const { payloads, sender } = this;
    if (this.closing.signal.aborted) return;
    if (payloads.length === 0) this.schedule(() => void this.flush());
    const line = `\n${JSON.stringify([channels, message])}`;
    const last = payloads.at(-1);
    if (last && last.length + line.length < MAX_PAYLOAD) payloads[payloads.length - 1] = last + line;
    else payloads.push(sender + line);
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.flush();
    await this.pool.end();
  }

  private async flush(): Promise<void> {
    if (this.payloads.length === 0) return;
    const values = [CHANNEL, this.payloads.splice(0)];
    await this.pool
      .query({
        name: 'notify',
        text: 'select pg_notify($1, payload) from unnest($2::text[]) payload',
        values,
      })
      .catch(this.onError);
  }

  private async keepListening(listener: MessageListener, onResumed: () => void): Promise<void> {
    const { signal } = this.closing;
    const pause = (): Promise<unknown> => delay(RELISTEN_MS, undefined, { signal }).catch(() => 'closed');
    for (; !signal.aborted; await pause()) {
      let client: pg.PoolClient | undefined;
      try {
        client = await this.pool.connect();
        client.on('notification', ({ payload = '' }) => this.read(payload, listener));
        await client.query(`listen ${CHANNEL}`);
        onResumed();
        for (await pause(); !signal.aborted; await pause()) await client.query(`listen ${CHANNEL}`);
      } catch (cause) {
        this.onError(cause);
      } finally {
        client?.release(true);
      }
    }
  }

  private read(payload: string, listener: MessageListener): void {
    if (payload.startsWith(this.sender)) return;
    try {
      for (const line of payload.split('\n').slice(1)) listener(...(JSON.parse(line) as [string[], Message]));
    } catch (cause) {
      this.onError(cause);
    }
  }
}
