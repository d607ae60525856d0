import { highPass, lowPass } from '../dsp/filter.ts';
import type { Random } from '../dsp/random.ts';
import { amplify, type Curve, mix, type Signal, toSamples } from '../dsp/signal.ts';
import { noise } from '../dsp/sources.ts';
import { bubbles } from '../dsp/water.ts';

export const SEA_SECONDS = 10;
const OVERLAP_SECONDS = 0.5;

/**
 * The waves are uneven, so that the repeat is hard to notice. The loop's seam lies between waves, where MP3's
 * gap is least audible.
 */
const WAVES = [
  { crest: 1.9, width: 0.9, height: 0.8 },
  { crest: 4.7, width: 0.8, height: 0.5 },
  { crest: 7.4, width: 1.1, height: 1 },
];

const surge: Curve = (time) =>
  WAVES.reduce(
    (sum, { crest, width, height }) => sum + height * Math.exp(-(((time - crest) / width) ** 2)),
    0,
  );

/** Cross-fades the overhang into the start, so that the first sample follows on from the last. */
function closeLoop(signal: Signal, length: number): Signal {
  const overlap = signal.length - length;
  return signal.subarray(0, length).map((sample, index) => {
    if (index >= overlap) return sample;
    const angle = (Math.PI / 2) * (index / overlap);
    return sample * Math.sin(angle) + (signal[length + index] ?? 0) * Math.cos(angle);
  });
}

export function seaLoop(random: Random): Signal {
  const seconds = SEA_SECONDS + OVERLAP_SECONDS;
  const body = lowPass(noise(random, seconds), (time) => 520 + 600 * surge(time));
  const foam = lowPass(highPass(noise(random, seconds), 1200), 3200);
  const lapping = WAVES.map(({ crest, height }) => ({
    signal: bubbles(random, { seconds: 1.6, count: 26, lowest: 450, highest: 2200 }),
    level: 0.12 * height,
    at: crest,
  }));
  const water = mix(seconds, [
    { signal: amplify(body, (time) => 0.35 + 0.65 * surge(time)), level: 1 },
    { signal: amplify(foam, (time) => 0.08 + surge(time - 0.55)), level: 0.3 },
    ...lapping,
  ]);
  return closeLoop(highPass(water, 130), toSamples(SEA_SECONDS));
}
