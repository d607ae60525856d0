import { randomFor } from '../../engine/random.ts';
import type { Scatter } from './art.ts';

/** Irregularity that is the same at every size, so that art does not change when it is drawn again. */
export function scatterFor(name: string): Scatter {
  const random = randomFor(name, 'art');
  return (from, to) => from + (random.below(10_000) / 10_000) * (to - from);
}
