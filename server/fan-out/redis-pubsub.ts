// Socket.IO's sharded Redis adapter has the same design, but cannot outlive Redis. It leaves a failed subscription
// unhandled, which ends the process, and it waits for Redis before it delivers to the process's own sockets.
import { randomBytes } from 'node:crypto';
import type { RedisConnection } from '../redis-connection.ts';
import { MESSAGE_VERSION, type Message, type MessageListener } from './message.ts';

/** Only a command can detect a connection that has gone silent, or a Redis that works again. */
const CHECK_MS = 1000;
/** A script that writes, as the rate limits do. A Redis that is full, read-only or restricted refuses it. */
const TEST_WRITE = "return redis.call('set', KEYS[1], 1, 'ex', 10)";

/** Sends each message to the processes that subscribe to its channel, using the sharded pub/sub of Redis 7. */
export class RedisPubSub {
  /** Redis does all that is asked of it, and has this process's subscriptions. */
  isReady = false;
  private readonly sender = randomBytes(6).toString('base64url');
  private readonly channels = new Set<string>();
  private readonly prefix: string;
  private onLost: (() => void) | undefined;
  private timer: NodeJS.Timeout | undefined;
  private isChecking = false;

  constructor(private readonly redis: RedisConnection) {
    this.prefix = `${redis.prefix}${MESSAGE_VERSION}:`;
    redis.client.on('close', this.fail);
  }

  /** Resolves after the first attempt to connect, even if that failed. */
  async start(): Promise<void> {
    await this.redis.client.connect().catch(() => 'reported as an error event');
    await this.check();
    this.timer = setInterval(() => void this.check(), CHECK_MS).unref();
  }

  listen(listener: MessageListener, onLost: () => void): void {
    const { redis, sender, prefix } = this;
    this.onLost = onLost;
    redis.client.on('smessage', (name: string, text: string) => {
      if (text.startsWith(sender)) return;
      try {
        listener([name.slice(prefix.length)], JSON.parse(text.slice(sender.length)));
      } catch {
        redis.report('a message could not be read');
      }
    });
  }

  publish(channels: readonly string[], message: Message, onFailed: (channel: string) => void): void {
    const text = this.sender + JSON.stringify(message);
    for (const channel of channels)
      this.redis.batched.spublish(this.prefix + channel, text).catch((cause: unknown) => {
        this.fail(cause);
        onFailed(channel);
      });
  }

  /** It never rejects. A channel that could not be subscribed to is tried again with the next check. */
  async subscribe(channel: string): Promise<void> {
    this.channels.add(channel);
    if (this.redis.isUp) await this.redis.batched.ssubscribe(this.prefix + channel).catch(this.fail);
  }

  unsubscribe(channel: string): void {
    this.channels.delete(channel);
    if (this.redis.isUp) this.redis.batched.sunsubscribe(this.prefix + channel).catch(this.fail);
  }

  close(): void {
    clearInterval(this.timer);
    this.onLost = undefined;
  }

  private readonly fail = (cause?: unknown): void => {
    this.redis.reportRefusal(cause);
    if (!this.isReady) return;
    this.isReady = false;
    this.onLost?.();
  };

  /** The channel with no name has no messages. It shows whether Redis allows subscribing before any player needs to. */
  private async check(): Promise<void> {
    const { redis, prefix } = this;
    if (!redis.isUp || this.isChecking) return;
    this.isChecking = true;
    try {
      await redis.client.eval(TEST_WRITE, 1, `${prefix}check`);
      if (this.isReady) return;
      await redis.client.spublish(`${prefix}check`, '');
      await Promise.all(['', ...this.channels].map((channel) => redis.batched.ssubscribe(prefix + channel)));
      this.isReady = redis.isUp;
      redis.reportUp();
    } catch (cause) {
      this.fail(cause);
    } finally {
      this.isChecking = false;
    }
  }
}
