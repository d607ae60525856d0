import type { Attack } from '../board/attacks.ts';

/** The value of one bit of information, in hits. This and `PRICES` were tuned with `npm run arena`. */
const HITS_PER_BIT = 0.7;

/** The value of saving each weapon for later. A barrage is high, since it can sink a ship that has been found. */
const PRICES: Record<Attack['type'], number> = { fire: 0, radar: 0, torpedo: 0.1, barrage: 3 };

/** An attack's value, in hits. `shareLeft` is the share of the fleet's cells left after one more hit. */
export function attackScore(type: Attack['type'], hits: number, bits: number, shareLeft: number): number {
  return hits + HITS_PER_BIT * bits - PRICES[type] * shareLeft;
}
