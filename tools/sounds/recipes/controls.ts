import { glide } from '../dsp/curves.ts';
import { reverb } from '../dsp/reverb.ts';
import { amplify, mix, TAU } from '../dsp/signal.ts';
import { burst, type Mode, struck, thump } from '../dsp/sources.ts';
import { bubble, bubbles } from '../dsp/water.ts';
import type { Recipe } from './recipe.ts';

const woodBlock = (decay: number): Mode[] => [
  [1, 1, decay],
  [2.31, 0.35, decay * 0.5],
  [3.87, 0.12, decay * 0.3],
];

const coin = (decay: number): Mode[] => [
  [1, 1, decay],
  [1.008, 0.4, decay],
  [1.71, 0.5, decay * 0.7],
  [2.34, 0.25, decay * 0.5],
  [3.62, 0.1, decay * 0.3],
];

export const place: Recipe = {
  seconds: 0.38,
  loudness: 'handling',
  render(random, seconds) {
    const ripples = { seconds: 0.16, count: 7, lowest: 600, highest: 1700 };
    const settling = mix(seconds, [
      { signal: thump(glide(330, 190, 0.025), 0.03), level: 0.6 },
      { signal: bubble(390, 10), level: 0.8, at: 0.015 },
      { signal: burst(random, glide(1500, 700, 0.1), 0.025, 0.06), level: 0.6 },
      { signal: bubbles(random, ripples), level: 0.25, at: 0.07 },
    ]);
    return reverb(settling, 0.3, 0.12);
  },
};

export const lift: Recipe = {
  seconds: 0.28,
  loudness: 'handling',
  render(random, seconds) {
    const drips = { seconds: 0.1, count: 4, lowest: 1200, highest: 2300 };
    const rising = mix(seconds, [
      { signal: burst(random, glide(550, 2000, 0.06), 0.04, 0.035), level: 0.7 },
      { signal: bubble(560), level: 0.8, at: 0.01 },
      { signal: bubbles(random, drips), level: 0.25, at: 0.08 },
    ]);
    return reverb(rising, 0.25, 0.12);
  },
};

/** Two muffled knocks, the second lower. They are gentler than a buzzer. */
export const refuse: Recipe = {
  seconds: 0.32,
  loudness: 'handling',
  render(random, seconds) {
    const knocks = mix(seconds, [
      { signal: struck(415, woodBlock(0.028), 0.005), level: 1 },
      { signal: burst(random, 650, 0.003, 0.01), level: 0.3 },
      { signal: struck(349, woodBlock(0.04), 0.005), level: 1, at: 0.11 },
      { signal: burst(random, 550, 0.003, 0.01), level: 0.3, at: 0.11 },
    ]);
    return reverb(knocks, 0.25, 0.1);
  },
};

export const toss: Recipe = {
  seconds: 0.8,
  loudness: 'handling',
  render(random, seconds) {
    const pitch = 2090;
    const spinning = amplify(struck(pitch, coin(0.18)), (time) => 0.65 + 0.35 * Math.cos(TAU * 17 * time));
    const bounces = [0.5, 0.585, 0.64, 0.675].flatMap((at, bounce) => [
      { signal: struck(pitch, coin(0.03)), level: 0.8 * 0.55 ** bounce, at },
      { signal: struck(520, woodBlock(0.014)), level: 0.9 * 0.5 ** bounce, at },
    ]);
    const flip = mix(seconds, [
      { signal: burst(random, 1100, 0.001, 0.007), level: 0.6 },
      { signal: spinning, level: 0.7 },
      ...bounces,
    ]);
    return reverb(flip, 0.35, 0.12);
  },
};

/** Two strokes of a ship's bell. The third mode is the minor third that is typical of bells. */
export const bell: Recipe = {
  seconds: 1.3,
  loudness: 'handling',
  render(random, seconds) {
    const modes: Mode[] = [
      [1, 1, 0.2],
      [1.005, 0.35, 0.22],
      [1.19, 0.45, 0.14],
      [2, 0.5, 0.11],
      [2.98, 0.2, 0.05],
    ];
    const strokes = [0, 0.24].flatMap((at) => [
      { signal: struck(1047, modes), level: at === 0 ? 0.85 : 1, at },
      { signal: burst(random, 3000, 0.0005, 0.004), level: 0.3, at },
    ]);
    return reverb(mix(seconds, strokes), 0.7, 0.15);
  },
};

export const tick: Recipe = {
  seconds: 0.09,
  loudness: 'tiny',
  render: (random, seconds) =>
    mix(seconds, [
      { signal: struck(1150, woodBlock(0.008)), level: 1 },
      { signal: burst(random, 2400, 0.0005, 0.002), level: 0.35 },
    ]),
};

export const ping: Recipe = {
  seconds: 1.1,
  loudness: 'handling',
  render(random, seconds) {
    // The second mode beats against the first, as a ping does through moving water.
    const modes: Mode[] = [
      [1, 1, 0.14],
      [1.006, 0.3, 0.18],
      [2.01, 0.1, 0.05],
    ];
    const pulseAndEcho = mix(seconds, [
      { signal: struck(1175, modes, 0.004), level: 1 },
      { signal: burst(random, 1175, 0.004, 0.05), level: 0.12 },
      { signal: struck(1160, modes, 0.025), level: 0.2, at: 0.4 },
    ]);
    return reverb(pulseAndEcho, 1.2, 0.35);
  },
};
