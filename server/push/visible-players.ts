import { LRUCache } from 'lru-cache';
import { IDLE_POLL_MS, POLL_MS } from '../../src/protocol/requests.ts';
import type { FanOut } from '../fan-out/fan-out.ts';
import type { VisibilityReport } from '../fan-out/message.ts';
import type { RedisConnection } from '../redis-connection.ts';

/** A visible page says so with every poll. A tab that has not for this long has gone, even if it was idle. */
const TAB_MS = IDLE_POLL_MS + POLL_MS;
/** Long enough for the last retry of a notification. */
const REMEMBER_MS = 1_800_000;
const MAX_PLAYERS = 100_000;
/** Stands for all tabs, and is kept when one is hidden. No socket has this id. */
const ANY_TAB = 'any';

export interface Visibility {
  readonly isLooking: boolean;
  /** When a page last said that it was visible, by `Date.now()`. */
  readonly lastSeenAt: number;
}

const keyOf = ({ prefix }: RedisConnection, playerId: string): string => `${prefix}visible:${playerId}`;

/**
 * Which players are looking at the game, in any process. They need no notification. A report is kept in Redis, where
 * any process can look it up. Without Redis, it is sent to every process instead.
 */
export class VisiblePlayers {
  /** For each player, when each visible tab last reported. */
  private readonly byId = new LRUCache<string, Map<string, number>>({ max: MAX_PLAYERS, ttl: REMEMBER_MS });

  constructor(
    private readonly fanOut: Pick<FanOut, 'usesRedis' | 'publish'>,
    private readonly redis?: RedisConnection,
  ) {}

  report(report: VisibilityReport): void {
    const { fanOut, redis } = this;
    const { playerId, tab, isVisible } = report;
    this.remember(report);
    if (!fanOut.usesRedis) fanOut.publish([], { type: 'visibility', report });
    if (!redis?.isUp) return;
    const [key, now] = [keyOf(redis, playerId), Date.now()];
    const written = isVisible
      ? Promise.all([
          redis.batched.hset(key, tab, now, ANY_TAB, now),
          redis.batched.pexpire(key, REMEMBER_MS),
        ])
      : redis.batched.hdel(key, tab);
    written.catch(redis.reportRefusal);
  }

  remember({ playerId, tab, isVisible }: VisibilityReport): void {
    const now = Date.now();
    const tabs = this.byId.get(playerId) ?? new Map<string, number>();
    for (const [each, at] of tabs)
      if (each === tab || (each !== ANY_TAB && now - at > TAB_MS)) tabs.delete(each);
    if (isVisible) this.byId.set(playerId, tabs.set(tab, now).set(ANY_TAB, now));
  }

  /** Redis may have lost reports that are in memory, so both count. It never rejects. */
  async of(playerId: string): Promise<Visibility> {
    const { redis } = this;
    const shared =
      redis?.isUp && (await redis.batched.hgetall(keyOf(redis, playerId)).catch(redis.reportRefusal));
    const visibility = { isLooking: false, lastSeenAt: 0 };
    for (const [tab, at] of [...(this.byId.get(playerId) ?? []), ...Object.entries(shared || {})])
      if (tab === ANY_TAB) visibility.lastSeenAt = Math.max(visibility.lastSeenAt, Number(at));
      else visibility.isLooking ||= Date.now() - Number(at) <= TAB_MS;
    return visibility;
  }
}
