import type { Metrics } from '../metrics.ts';
import type { Message, MessageListener } from './message.ts';
import type { PostgresPubSub } from './postgres-pubsub.ts';
import type { RedisPubSub } from './redis-pubsub.ts';

/** A process that cannot hear Redis says so this often. */
const REMINDER_MS = 2000;
/** After such a reminder, the others leave Redis alone for this long. */
const FALLBACK_MS = 2.5 * REMINDER_MS;

/**
 * Carries messages between processes. Redis takes each only to the processes that listen to its channel. PostgreSQL
 * takes each to all of them, and is used while any process is without Redis. Neither guarantees delivery. A lost
 * message is made up for by the clients' polls.
 */
export class FanOut {
  /** Unset on SQLite, where there is no other process. */
  private postgres: PostgresPubSub | undefined;
  private redis: RedisPubSub | undefined;
  private fallbackUntil = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly onMessage: MessageListener,
    /** Called when messages for this process may have been lost. */
    private readonly onGap: () => void,
    private readonly metrics: Metrics,
  ) {}

  /** Whether messages go through Redis at the moment. */
  get usesRedis(): boolean {
    return this.redis?.isReady === true && performance.now() >= this.fallbackUntil;
  }

  start(postgres: PostgresPubSub | undefined, redis: RedisPubSub | undefined): void {
    [this.postgres, this.redis] = [postgres, redis];
    const receiverFor = (route: 'postgres' | 'redis'): MessageListener => {
      const received = this.metrics.receivedMessages.labels(route);
      return (channels, message) => {
        if (message.type === 'no-redis') this.fallbackUntil = performance.now() + FALLBACK_MS;
        else {
          received.inc();
          this.onMessage(channels, message);
        }
      };
    };
    const fallBack = (): void => {
      if (redis?.isReady) return;
      this.fallbackUntil = performance.now() + FALLBACK_MS;
      postgres?.publish([], { type: 'no-redis' });
    };
    postgres?.listen(receiverFor('postgres'), this.onGap);
    redis?.listen(receiverFor('redis'), () => {
      fallBack();
      if (postgres) this.onGap();
    });
    fallBack();
    this.timer = setInterval(fallBack, REMINDER_MS).unref();
  }

  publish(channels: readonly string[], message: Message): void {
    const { postgres, redis } = this;
    if (this.usesRedis) redis?.publish(channels, message, (channel) => postgres?.publish([channel], message));
    else postgres?.publish(channels, message);
  }

  async subscribe(channel: string): Promise<void> {
    await this.redis?.subscribe(channel);
  }

  unsubscribe(channel: string): void {
    this.redis?.unsubscribe(channel);
  }

  /** Sends what is still waiting first. */
  async close(): Promise<void> {
    clearInterval(this.timer);
    this.redis?.close();
    await this.postgres?.close();
  }
}
