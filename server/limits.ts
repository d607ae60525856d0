import { RateLimiterMemory } from 'rate-limiter-flexible';

/** So many in so many seconds, in each process. A class of 30 behind one address needs a fifth of these at most. */
export const ALLOWANCES = {
  /** By address. */
  invite: { points: 300, duration: 600 },
  /** By address: looking, joining, and any code or secret that opens nothing. So codes cannot be guessed. */
  knock: { points: 1000, duration: 600 },
  /** By seat. */
  react: { points: 5, duration: 10 },
} as const;

export type Allowance = keyof typeof ALLOWANCES;

export class Limits {
  private readonly limiters = {
    invite: new RateLimiterMemory(ALLOWANCES.invite),
    knock: new RateLimiterMemory(ALLOWANCES.knock),
    react: new RateLimiterMemory(ALLOWANCES.react),
  };

  /** Counts one, and tells whether it was allowed. */
  allows(allowance: Allowance, key: string): Promise<boolean> {
    return this.limiters[allowance].consume(key).then(
      () => true,
      () => false,
    );
  }
}
