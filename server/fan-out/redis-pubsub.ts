// Socket.IO's sharded Redis adapter has the same design, but cannot outlive Redis. It leaves a failed subscription
// unhandled, which ends the process, and it waits for Redis before it delivers to the process's own sockets.
import { randomBytes } from 'node:crypto';
import type { RedisConnection } from '../redis-connection.ts';
import { MESSAGE_VERSION, type Message, type MessageListener } from './message.ts';

/** Sends each message to the processes that subscribe to its channel, using the sharded pub/sub of Redis 7. */
export class RedisPubSub {
  private readonly sender = randomBytes(6).toString('base64url');
  private readonly channels = new Set<string>();
  private readonly prefix: string;
  private subscribing: Promise<void> | undefined;
  private isSubscribed = false;
  private onLost: (() => void) | undefined;

  constructor(private readonly redis: RedisConnection) {
    // Channels are shared by all of a Redis server's numbered databases.
    this.prefix = `miniflota:${MESSAGE_VERSION}:${redis.client.options.db}:`;
    redis.client.on('ready', () => {
      this.subscribing = this.subscribeToAll();
    });
    redis.client.on('close', () => {
      this.isSubscribed = false;
      this.onLost?.();
    });
  }

  get isReady(): boolean {
    return this.isSubscribed;
  }

  /** Resolves after the first attempt to connect, even if that failed. */
  async start(): Promise<void> {
    await this.redis.client.connect().catch(() => 'reported as an error event');
    await this.subscribing;
  }

  listen(listener: MessageListener, onLost: () => void): void {
    const { redis, sender, prefix } = this;
    this.onLost = onLost;
    redis.client.on('smessage', (name: string, text: string) => {
      if (text.startsWith(sender)) return;
      try {
        listener([name.slice(prefix.length)], JSON.parse(text.slice(sender.length)));
      } catch (cause) {
        redis.report(cause);
      }
    });
  }

  publish(channels: readonly string[], message: Message): void {
    const text = this.sender + JSON.stringify(message);
    for (const channel of channels)
      this.redis.batched.spublish(this.prefix + channel, text).catch(this.redis.fail);
  }

  /** It never rejects. A channel that could not be subscribed to is tried again on the next connection. */
  async subscribe(channel: string): Promise<void> {
    this.channels.add(channel);
    if (this.redis.isUp) await this.redis.batched.ssubscribe(this.prefix + channel).catch(this.redis.fail);
  }

  unsubscribe(channel: string): void {
    this.channels.delete(channel);
    if (this.redis.isUp) this.redis.batched.sunsubscribe(this.prefix + channel).catch(this.redis.fail);
  }

  close(): void {
    this.onLost = undefined;
  }

  /** The first channel has no messages. It proves that Redis allows subscriptions, even if there are no players yet. */
  private async subscribeToAll(): Promise<void> {
    const { redis, prefix } = this;
    try {
      await Promise.all(['', ...this.channels].map((channel) => redis.batched.ssubscribe(prefix + channel)));
      this.isSubscribed = redis.isUp;
      redis.reportUp();
    } catch (cause) {
      redis.fail(cause);
    }
  }
}
