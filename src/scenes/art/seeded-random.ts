import { randomFor } from '../../engine/random.ts';
import type { RandomRange } from './canvas-drawing.ts';

/** Random numbers fixed by `name`, so that a picture looks the same when it is redrawn at another size. */
export function seededRandom(name: string): RandomRange {
  const random = randomFor(name, 'art');
  return (from, to) => from + (random.below(10_000) / 10_000) * (to - from);
}
