import { RateLimiterMemory } from 'rate-limiter-flexible';

/**
 * Each limit allows `points` requests in `duration` seconds, and each process counts separately. A school class
 * of 30 behind one address needs at most a fifth of these.
 */
export const RATE_LIMITS = {
  /** By address. */
  invite: { points: 300, duration: 600 },
  /**
   * By address, so that codes cannot be guessed. Counts each `look`, `join`, and wrong code or secret.
   */
  guess: { points: 1000, duration: 600 },
  /** By seat. */
  react: { points: 5, duration: 10 },
} as const;

export type RateLimit = keyof typeof RATE_LIMITS;

export class RateLimiter {
  private readonly limiters = {
    invite: new RateLimiterMemory(RATE_LIMITS.invite),
    guess: new RateLimiterMemory(RATE_LIMITS.guess),
    react: new RateLimiterMemory(RATE_LIMITS.react),
  };

  /** Counts one request, and returns whether it is within the limit. */
  allows(limit: RateLimit, key: string): Promise<boolean> {
    return this.limiters[limit].consume(key).then(
      () => true,
      () => false,
    );
  }
}
