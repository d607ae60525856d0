import ipAddress from 'ipaddr.js';
import { RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import type { RedisConnection } from './redis-connection.ts';

/**
 * Each limit allows `points` requests in `duration` seconds. A school class of 30
 * behind one address needs at most a fifth of these.
 */
export const RATE_LIMITS = {
  /** By address. */
  invite: { points: 300, duration: 600 },
  /** By address, so that codes cannot be guessed. Counts each wrong code or secret, and each use of a game's code. */
  guess: { points: 1000, duration: 600 },
  /** By address. */
  register: { points: 1000, duration: 600 },
  /** By seat. */
  react: { points: 5, duration: 10 },
  /** By player. Counts the requests that change a player, their blocks or their subscriptions. */
  change: { points: 100, duration: 600 },
  /** By player. Counts a member's changes to rooms, apart from shots. */
  room: { points: 600, duration: 600 },
  /** By connection. */
  watch: { points: 30, duration: 10 },
  /** By player. Counts the whole games that are read for them. */
  download: { points: 3000, duration: 60 },
  /** By sender and receiver. Counts the notifications that one player could cause over and over. */
  pester: { points: 10, duration: 600 },
} as const;

export type RateLimit = keyof typeof RATE_LIMITS;

/** A home is usually given an IPv6 network of this size, and can use any address in it. */
const IPV6_PREFIX_BITS = 56;

/** What an address is counted as: itself for IPv4, and its network for IPv6. Some proxies add the client's port. */
export function networkOf(address: string): string {
  const bare = address.replace(/^\[(.*)](:\d+)?$|^([\d.]+):\d+$/, '$1$3');
  if (!ipAddress.isValid(bare)) return address;
  const parsed = ipAddress.process(bare);
  return parsed.kind() === 'ipv4'
    ? parsed.toString()
    : ipAddress.IPv6.networkAddressFromCIDR(`${bare.replace(/%.*/, '')}/${IPV6_PREFIX_BITS}`).toString();
}

function limiterFor(
  name: RateLimit,
  redis: RedisConnection | undefined,
): RateLimiterMemory | RateLimiterRedis {
  const insuranceLimiter = new RateLimiterMemory(RATE_LIMITS[name]);
  if (!redis) return insuranceLimiter;
  return new RateLimiterRedis({
    ...RATE_LIMITS[name],
    storeClient: redis.client,
    keyPrefix: `${redis.prefix}limit:${name}`,
    rejectIfRedisNotReady: true,
    insuranceLimiter,
  });
}

/** With Redis, all processes count together. Without it, or while it is down, each counts by itself. */
export class RateLimiter {
  private readonly limiters: Record<RateLimit, RateLimiterMemory | RateLimiterRedis>;

  constructor(redis?: RedisConnection) {
    const names = Object.keys(RATE_LIMITS) as RateLimit[];
    this.limiters = Object.fromEntries(
      names.map((name) => [name, limiterFor(name, redis)]),
    ) as typeof this.limiters;
  }

  /** Counts a request, and returns whether it is within the limit. */
  async allows(limit: RateLimit, key: string, points = 1): Promise<boolean> {
    if (points === 0) return true;
    return this.limiters[limit].consume(key, points).then(
      () => true,
      () => false,
    );
  }

  /** Takes back the count of a request. */
  async refund(limit: RateLimit, key: string): Promise<void> {
    await this.limiters[limit].reward(key);
  }

  /** Whether the next request would be over the limit. It counts nothing. */
  async isUsedUp(limit: RateLimit, key: string): Promise<boolean> {
    // A Redis that refuses writes would still answer a read, but the count is in memory then.
    return (await this.limiters[limit].penalty(key, 0)).remainingPoints === 0;
  }
}
