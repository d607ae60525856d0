import { glide, strike, swell } from '../dsp/curves.ts';
import { bandPass, lowPass } from '../dsp/filter.ts';
import type { Random } from '../dsp/random.ts';
import { reverb } from '../dsp/reverb.ts';
import { amplify, type Curve, mix, type Signal, saturate, TAU } from '../dsp/signal.ts';
import { burst, type Mode, noise, struck, thump, tone } from '../dsp/sources.ts';
import { bubble, bubbles } from '../dsp/water.ts';
import type { Recipe } from './recipe.ts';

const HULL_PLATE: readonly Mode[] = [
  [1, 1, 0.09],
  [1.47, 0.8, 0.08],
  [2.09, 0.7, 0.06],
  [2.83, 0.5, 0.05],
  [3.91, 0.35, 0.035],
  [5.37, 0.2, 0.02],
];

function explosion(random: Random, seconds: number, decay: number): Signal {
  const fireball = lowPass(noise(random, seconds), glide(4200, 420, decay * 1.2));
  const debris = Array.from({ length: 14 }, (_, index) => ({
    signal: burst(random, random(1100, 3200), 0.001, random(0.003, 0.008)),
    level: random(0.12, 0.3) * (1 - index / 16),
    at: 0.06 + (index + random(0, 1)) * decay * 0.22,
  }));
  const blast = mix(seconds, [
    { signal: burst(random, 1900, 0.001, 0.012), level: 0.6 },
    { signal: amplify(fireball, strike(0.004, decay)), level: 1 },
    { signal: burst(random, glide(750, 360, decay), 0.012, decay), level: 0.9 },
    { signal: thump(glide(240, 62, 0.05), decay * 0.7), level: 0.55 },
    ...debris,
  ]);
  return saturate(blast, 2.2);
}

/** Steel under strain slips in slow, uneven pulses, which ring the hull's resonances. */
function groan(seconds: number): Signal {
  const sag = glide(112, 58, 0.7);
  const slipRate: Curve = (time) =>
    sag(time) * (1 + 0.04 * Math.sin(TAU * 3.1 * time) + 0.015 * Math.sin(TAU * 11.7 * time));
  const slips = tone(seconds, slipRate, new Array<number>(24).fill(1));
  const hull = mix(seconds, [
    { signal: bandPass(slips, glide(470, 340, 0.8), 9), level: 1 },
    { signal: bandPass(slips, glide(780, 560, 0.8), 12), level: 0.7 },
    { signal: bandPass(slips, glide(1290, 940, 0.8), 14), level: 0.3 },
  ]);
  return amplify(hull, swell(seconds, 0.25, 0.55));
}

export const launch: Recipe = {
  seconds: 0.4,
  loudness: 'action',
  render(random, seconds) {
    const cannon = mix(seconds, [
      { signal: burst(random, 1700, 0.001, 0.007), level: 0.5 },
      { signal: burst(random, glide(950, 380, 0.03), 0.002, 0.05), level: 1 },
      { signal: thump(glide(380, 105, 0.025), 0.045), level: 0.65 },
    ]);
    const flight = 0.32;
    const pitch = glide(1900, 950, 0.3);
    // Mostly rushing air: a pure whistle would wear thin on every shot.
    const whistle = mix(flight, [
      { signal: bandPass(noise(random, flight), pitch, 16), level: 1 },
      { signal: tone(flight, pitch), level: 0.3 },
    ]);
    const shot = mix(seconds, [
      { signal: saturate(cannon, 2), level: 1 },
      { signal: amplify(whistle, swell(flight, 0.1, 0.18)), level: 0.2, at: 0.06 },
    ]);
    return reverb(shot, 0.4, 0.15);
  },
};

interface SplashShape {
  /** Pitch of the cavity that the shell leaves, and when it closes. */
  plunge: number;
  plungeAt: number;
  /** Centre frequency of the plume, and how long it hangs. */
  spray: number;
  sprayDecay: number;
  droplets: number;
}

function splash(length: number, { plunge, plungeAt, spray, sprayDecay, droplets }: SplashShape): Recipe {
  return {
    seconds: length,
    loudness: 'action',
    render(random, seconds) {
      const churn = { seconds: 0.2, count: 16, lowest: plunge, highest: plunge * 3 };
      const rain = { seconds: seconds * 0.55, count: droplets, lowest: 1000, highest: 3600 };
      const water = mix(seconds, [
        { signal: burst(random, spray * 0.6, 0.002, 0.018), level: 0.8 },
        { signal: burst(random, glide(plunge * 2.4, plunge * 1.2, 0.06), 0.01, 0.06), level: 0.6 },
        { signal: bubble(plunge), level: 0.5, at: plungeAt },
        {
          signal: burst(random, glide(spray * 1.3, spray * 0.7, 0.25), 0.05, sprayDecay),
          level: 0.6,
          at: 0.02,
        },
        { signal: bubbles(random, churn), level: 0.3, at: 0.04 },
        { signal: bubbles(random, rain), level: 0.24, at: 0.14 },
      ]);
      return reverb(water, 0.45, 0.15);
    },
  };
}

export const deepSplash = splash(0.65, {
  plunge: 330,
  plungeAt: 0.03,
  spray: 1700,
  sprayDecay: 0.12,
  droplets: 24,
});
export const lightSplash = splash(0.55, {
  plunge: 500,
  plungeAt: 0.01,
  spray: 2700,
  sprayDecay: 0.08,
  droplets: 14,
});
export const tallSplash = splash(0.7, {
  plunge: 400,
  plungeAt: 0.08,
  spray: 2200,
  sprayDecay: 0.15,
  droplets: 44,
});

export const hit: Recipe = {
  seconds: 0.85,
  loudness: 'impact',
  render(random, seconds) {
    const impact = mix(seconds, [
      { signal: explosion(random, seconds, 0.13), level: 1 },
      { signal: struck(392, HULL_PLATE), level: 0.55 },
    ]);
    return reverb(saturate(impact, 1.3), 0.7, 0.2);
  },
};

export const sink: Recipe = {
  seconds: 1.8,
  loudness: 'impact',
  render(random, seconds) {
    const escapingAir = { seconds: 0.8, count: 38, lowest: 330, highest: 1300 };
    const wreck = mix(seconds, [
      { signal: explosion(random, seconds, 0.2), level: 1 },
      { signal: struck(311, HULL_PLATE), level: 0.4 },
      { signal: explosion(random, 1, 0.12), level: 0.6, at: 0.19 },
      { signal: groan(1.15), level: 0.6, at: 0.35 },
      { signal: burst(random, glide(1500, 600, 0.4), 0.25, 0.22), level: 0.2, at: 0.7 },
      { signal: bubbles(random, escapingAir), level: 0.45, at: 0.85 },
    ]);
    return reverb(saturate(wreck, 1.3), 0.9, 0.2);
  },
};
