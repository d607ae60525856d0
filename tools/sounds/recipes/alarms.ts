// What the player hears from their own ships.
import { reverb } from '../dsp/reverb.ts';
import { mix, saturate } from '../dsp/signal.ts';
import { burst, horn, type Mode, struck as ring } from '../dsp/sources.ts';
import type { Recipe } from './recipe.ts';

const BULKHEAD: readonly Mode[] = [
  [1, 1, 0.1],
  [1.41, 0.9, 0.09],
  [2.24, 0.6, 0.07],
  [3.3, 0.4, 0.04],
];

/** Plays along with the blast of a hit: the hull rings, and the alarm bell rattles. */
export const struck: Recipe = {
  seconds: 0.8,
  loudness: 'melody',
  render(random, seconds) {
    const rattle = Array.from({ length: 9 }, (_, stroke) => ({
      signal: ring(1480, BULKHEAD),
      level: 0.4 - stroke * 0.02,
      at: 0.14 + stroke * 0.05,
    }));
    const clang = mix(seconds, [
      { signal: ring(370, BULKHEAD), level: 1 },
      { signal: burst(random, 1800, 0.001, 0.02), level: 0.5 },
      ...rattle,
    ]);
    return reverb(clang, 0.5, 0.2);
  },
};

/** Two blasts, each of two horns a semitone apart. */
export const klaxon: Recipe = {
  seconds: 1,
  loudness: 'melody',
  render(_, seconds) {
    const blasts = [0, 0.4].flatMap((at) =>
      [349.23, 370].map((pitch) => ({ signal: horn(0.32, pitch, 2200, 0.1), level: 1, at })),
    );
    return reverb(saturate(mix(seconds, blasts), 2), 0.7, 0.2);
  },
};
