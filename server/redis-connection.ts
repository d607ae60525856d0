import { Redis } from 'ioredis';
import { causeOf, type Log } from './log.ts';

/** A request may wait this long for Redis, once. After that Redis counts as down, and nothing waits for it. */
const TIMEOUT_MS = 1500;
const RETRY_MS = 1000;
/** Only a command can detect a connection that has gone silent. */
const PING_MS = 1000;

/** The process's one connection to Redis. It reconnects by itself, and commands fail at once while it is down. */
export class RedisConnection {
  readonly client: Redis;
  private readonly timer: NodeJS.Timeout;
  private lastCause = '';

  constructor(
    url: string,
    private readonly log: Log,
  ) {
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
      maintNotifications: 'disabled',
    });
    this.client.on('error', this.report);
    this.timer = setInterval(() => this.isUp && this.client.ping().catch(this.fail), PING_MS).unref();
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

  reportUp(): void {
    this.lastCause = '';
    this.log.info('Redis is connected');
  }

  /** Call when a command has failed. If Redis itself refused it, the connection is dropped and made again. */
  readonly fail = (error: unknown): void => {
    if (Object(error).name !== 'ReplyError') return;
    this.report(error);
    if (this.isUp) this.client.disconnect(true);
  };

  async close(): Promise<void> {
    clearInterval(this.timer);
    // The answer comes after every earlier command's.
    await this.client.ping().catch(() => 'it is down');
    this.client.disconnect();
  }
}
