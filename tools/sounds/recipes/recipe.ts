import type { Random } from '../dsp/random.ts';
import type { Signal } from '../dsp/signal.ts';
import type { LoudnessClass } from '../loudness.ts';

export interface Recipe {
  seconds: number;
  loudness: LoudnessClass;
  /** The raw sound, `seconds` long, at any level. Mastering sets the level and fades the end. */
  render(random: Random, seconds: number): Signal;
}
