import { randomFor } from '../../engine/random.ts';
import type { Scatter } from './art.ts';

/** Random numbers fixed by `name`, so that a picture looks the same when it is redrawn at another size. */
export function scatterFor(name: string): Scatter {
  const random = randomFor(name, 'art');
  return (from, to) => from + (random.below(10_000) / 10_000) * (to - from);
}
