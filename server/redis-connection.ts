import { isIP } from 'node:net';
import { Redis } from 'ioredis';
import { causeOf, type Log } from './log.ts';

/** A request may wait this long for Redis, once. After that Redis counts as down, and nothing waits for it. */
const TIMEOUT_MS = 1500;
const RETRY_MS = 1000;

/** The process's one connection to Redis. It reconnects by itself, and commands fail at once while it is down. */
export class RedisConnection {
  readonly client: Redis;
  /** Starts every key and channel. It has the database's number, because channels are shared by all databases. */
  readonly prefix: string;
  private lastCause = '';

  constructor(
    url: string,
    private readonly log: Log,
  ) {
    const { protocol, hostname } = new URL(url);
    const isNamedTls = protocol === 'rediss:' && !isIP(hostname) && !hostname.startsWith('[');
    this.client = new Redis(url, {
      lazyConnect: true,
      connectTimeout: TIMEOUT_MS,
      socketTimeout: TIMEOUT_MS,
      disconnectTimeout: 0,
      retryStrategy: () => RETRY_MS,
      enableOfflineQueue: false,
      // Without this, the commands that were on their way would wait for the next connection.
      maxRetriesPerRequest: 0,
      // The library would restore the subscriptions of the last connection, and not those that are wanted now.
      autoResubscribe: false,
      // The check would wait for as long as Redis takes to load its data.
      enableReadyCheck: false,
      maintNotifications: 'disabled',
      // The library does not name the host to TLS, and hosted services route by that name.
      ...(isNamedTls && { tls: { servername: hostname } }),
    });
    this.prefix = `miniflota:${this.client.options.db}:`;
    this.client.on('error', this.report);
  }

  get isUp(): boolean {
    return this.client.status === 'ready';
  }

  /** The client, with the commands of one turn of the event loop sent in one write. */
  get batched(): Redis {
    const { stream } = this.client;
    if (this.isUp && stream.writableCorked === 0) {
      stream.cork();
      setImmediate(() => stream.uncork());
    }
    return this.client;
  }

  /** A failure is logged once, however often it repeats. */
  readonly report = (error: unknown): void => {
    const cause = causeOf(error);
    if (cause !== this.lastCause) this.log.error({ cause }, 'Redis failed');
    this.lastCause = cause;
  };

  /** For a command that has failed. If the cause is a lost connection, that has been logged already. */
  readonly reportRefusal = (error: unknown): void => {
    if (Object(error).name === 'ReplyError') this.report(error);
  };

  reportUp(): void {
    this.lastCause = '';
    this.log.info('Redis is in use');
  }

  async close(): Promise<void> {
    // The answer comes after every earlier command's.
    await this.client.ping().catch(() => 'it is down');
    this.client.disconnect();
  }
}
