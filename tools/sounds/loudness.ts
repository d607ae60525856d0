import { highPass } from './dsp/filter.ts';
import { amplify, type Signal, toSamples } from './dsp/signal.ts';

/** Targets in dB below full scale. The more often a sound is heard, the quieter it is. */
export const LOUDNESS = {
  impact: -16,
  fanfare: -16,
  melody: -19,
  action: -21,
  handling: -24,
  beep: -24,
  tiny: -31,
  ambience: -35,
} as const;

export type LoudnessClass = keyof typeof LOUDNESS;

const PHONE_CUTOFF = 300;
/** Roughly the time over which the ear adds up a short sound. */
const WINDOW_SECONDS = 0.1;

export const toDecibels = (amplitude: number): number => 20 * Math.log10(amplitude);

/** The RMS level of the loudest moment, in dB. */
export function levelOf(signal: Signal): number {
  const window = toSamples(WINDOW_SECONDS);
  let energy = 0;
  let maxEnergy = 0;
  for (let index = 0; index < signal.length; index++) {
    const leaving = index < window ? 0 : (signal[index - window] ?? 0);
    energy += (signal[index] ?? 0) ** 2 - leaving ** 2;
    maxEnergy = Math.max(maxEnergy, energy);
  }
  return toDecibels(Math.sqrt(maxEnergy / window));
}

/** The level without the bass, which a phone speaker cannot play. */
export const loudnessOf = (signal: Signal): number => levelOf(highPass(signal, PHONE_CUTOFF));

export function matchLoudness(signal: Signal, loudness: LoudnessClass): Signal {
  return amplify(signal, 10 ** ((LOUDNESS[loudness] - loudnessOf(signal)) / 20));
}
