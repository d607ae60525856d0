import { strike } from './curves.ts';
import type { Random } from './random.ts';
import { amplify, mix, type Signal } from './signal.ts';
import { DECAYS_TO_SILENCE, tone } from './sources.ts';

/** A bubble rings and rises in pitch as it nears the surface. Large, low ones ring longer. */
export function bubble(pitch: number, cycles = 13): Signal {
  const decay = cycles / pitch;
  const rising = tone(decay * DECAYS_TO_SILENCE, (time) => pitch * (1 + (0.16 * time) / decay));
  return amplify(rising, strike(0.0015, decay));
}

export interface Swarm {
  /** The time over which bubbles start. */
  seconds: number;
  count: number;
  lowest: number;
  highest: number;
}

/** Bubbles or falling droplets that thin out and fade. */
export function bubbles(random: Random, { seconds, count, lowest, highest }: Swarm): Signal {
  const layers = Array.from({ length: count }, (_, index) => {
    const progress = ((index + random(0, 1)) / count) ** 1.4;
    return {
      signal: bubble(lowest * (highest / lowest) ** random(0, 1), random(8, 16)),
      level: random(0.3, 1) * (1 - 0.75 * progress),
      at: progress * seconds,
    };
  });
  return mix(seconds + 0.3, layers);
}
