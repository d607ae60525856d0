import type { Attack } from '../sea/attacks.ts';

/** In hits. This and the prices were tuned in the arena. */
const WORTH_OF_A_BIT = 0.7;

/** What a weapon would still be worth if it were kept. A barrage can sink a whole ship once that has been found. */
const PRICES: Record<Attack['type'], number> = { fire: 0, radar: 0, torpedo: 0.1, barrage: 3 };

/** What an attack is worth, in hits. `ahead` is the share of the fleet's cells that one more hit would leave. */
export function gainOf(type: Attack['type'], hits: number, bits: number, ahead: number): number {
  return hits + WORTH_OF_A_BIT * bits - PRICES[type] * ahead;
}
