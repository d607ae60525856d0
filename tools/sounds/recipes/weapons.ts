import { glide, swell } from '../dsp/curves.ts';
import { bandPass } from '../dsp/filter.ts';
import type { Random } from '../dsp/random.ts';
import { reverb } from '../dsp/reverb.ts';
import { amplify, type Curve, mix, type Signal, saturate, TAU } from '../dsp/signal.ts';
import { burst, type Mode, noise, struck, thump, tone } from '../dsp/sources.ts';
import { bubbles } from '../dsp/water.ts';
import type { Recipe } from './recipe.ts';

/** Guns that fire one after another. The lower `pitch`, the heavier they are. */
function drumRoll(random: Random, seconds: number, guns: number, gap: number, pitch: number): Signal {
  const reports = Array.from({ length: guns }, (_, gun) => {
    const [at, note] = [gun * gap + random(0, 0.015), pitch * random(0.9, 1.1)];
    return [
      { signal: burst(random, 1700 * note, 0.001, 0.007), level: 0.45, at },
      { signal: burst(random, glide(950 * note, 380 * note, 0.03), 0.002, 0.045), level: 1, at },
      { signal: thump(glide(380 * note, 105 * note, 0.025), 0.045), level: 0.65, at },
    ];
  });
  return saturate(mix(seconds, reports.flat()), 2);
}

export const salvo: Recipe = {
  seconds: 0.8,
  loudness: 'action',
  render: (random, seconds) => reverb(drumRoll(random, seconds, 4, 0.11, 1), 0.5, 0.18),
};

export const barrage: Recipe = {
  seconds: 0.9,
  loudness: 'action',
  render(random, seconds) {
    const fall = glide(2300, 800, 0.45);
    const scream = mix(0.7, [
      { signal: bandPass(noise(random, 0.7), fall, 14), level: 1 },
      { signal: tone(0.7, fall), level: 0.3 },
    ]);
    const mortars = mix(seconds, [
      { signal: drumRoll(random, seconds, 5, 0.055, 0.75), level: 1 },
      { signal: amplify(scream, swell(0.7, 0.25, 0.3)), level: 0.4, at: 0.1 },
    ]);
    return reverb(mortars, 0.6, 0.2);
  },
};

export const torpedo: Recipe = {
  seconds: 1.1,
  loudness: 'action',
  render(random, seconds) {
    const revs = glide(95, 210, 0.5);
    const screw = bandPass(tone(0.95, revs, new Array<number>(12).fill(1)), glide(520, 1250, 0.5), 3);
    const run = mix(seconds, [
      { signal: thump(glide(300, 120, 0.03), 0.04), level: 0.7 },
      { signal: burst(random, glide(3200, 1100, 0.12), 0.004, 0.09), level: 1 },
      { signal: amplify(screw, swell(0.95, 0.2, 0.35)), level: 0.5, at: 0.08 },
      {
        signal: bubbles(random, { seconds: 0.8, count: 46, lowest: 450, highest: 1900 }),
        level: 0.35,
        at: 0.1,
      },
    ]);
    return reverb(run, 0.5, 0.15);
  },
};

export const sweep: Recipe = {
  seconds: 0.95,
  loudness: 'handling',
  render(random, seconds) {
    const pitch: Curve = (time) => 620 + 520 * time + 18 * Math.sin(TAU * 14 * time);
    const beam = mix(0.85, [
      { signal: bandPass(noise(random, 0.85), (time) => pitch(time) * 2, 9), level: 1 },
      { signal: tone(0.85, pitch, [1, 0.3, 0.15]), level: 0.45 },
    ]);
    return reverb(mix(seconds, [{ signal: amplify(beam, swell(0.85, 0.04, 0.3)), level: 1 }]), 0.6, 0.25);
  },
};

export const blip: Recipe = {
  seconds: 0.5,
  loudness: 'handling',
  render(random, seconds) {
    const modes: Mode[] = [
      [1, 1, 0.05],
      [2, 0.3, 0.03],
      [3.01, 0.1, 0.02],
    ];
    const pips = mix(seconds, [
      { signal: struck(988, modes, 0.003), level: 0.8 },
      { signal: burst(random, 2000, 0.002, 0.01), level: 0.1 },
      { signal: struck(1319, modes, 0.003), level: 1, at: 0.09 },
    ]);
    return reverb(pips, 0.7, 0.3);
  },
};
