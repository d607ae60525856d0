import { swell } from '../dsp/curves.ts';
import { bandPass, lowPass } from '../dsp/filter.ts';
import type { Random } from '../dsp/random.ts';
import { reverb } from '../dsp/reverb.ts';
import { amplify, mix, type Signal } from '../dsp/signal.ts';
import { burst, type Mode, struck, tone } from '../dsp/sources.ts';
import type { Recipe } from './recipe.ts';

type Beep = readonly [pitch: number, seconds: number];

const [C5, E5, G5, A5, C6, E6, G6, C7] = [523.25, 659.26, 783.99, 880, 1046.5, 1318.5, 1568, 2093];

/** A microcontroller's pin drives the piezo disc with a slightly asymmetric square wave. */
const PIN_HARMONICS = [1, 0.08, 0.33, 0.05, 0.2, 0.03, 0.14];
const DISC_RESONANCE = 2600;
const GAP_SECONDS = 0.012;
const TAIL_SECONDS = 0.08;

const SWITCH_DOME: readonly Mode[] = [
  [1, 0.7, 0.007],
  [2.7, 1, 0.005],
  [4.6, 0.5, 0.003],
];

function piezo(random: Random, [pitch, seconds]: Beep): Signal {
  const pin = amplify(tone(seconds, pitch, PIN_HARMONICS), swell(seconds, 0.003, seconds * 0.3));
  const disc = mix(seconds, [
    { signal: pin, level: 1 },
    { signal: bandPass(pin, DISC_RESONANCE, 3), level: 0.5 },
    { signal: burst(random, DISC_RESONANCE, 0.0005, 0.002), level: 0.3 },
  ]);
  // Softened, because a real piezo is too shrill to listen to for a whole game.
  return lowPass(disc, 4200);
}

/** One note at a time, as a microcontroller with a single timer plays. */
function tune(...beeps: readonly Beep[]): Recipe {
  const startOf = (index: number): number =>
    beeps.slice(0, index).reduce((sum, [, seconds]) => sum + seconds + GAP_SECONDS, 0);
  return {
    seconds: startOf(beeps.length) + TAIL_SECONDS,
    loudness: 'beep',
    render(random, seconds) {
      const notes = beeps.map((beep, index) => ({
        signal: piezo(random, beep),
        level: 1,
        at: startOf(index),
      }));
      return reverb(mix(seconds, notes), 0.15, 0.1);
    },
  };
}

/** A push button: its dome snaps down, and then more softly back up. */
export const click: Recipe = {
  seconds: 0.14,
  loudness: 'tiny',
  render: (random, seconds) =>
    mix(seconds, [
      { signal: burst(random, 3000, 0.0003, 0.003), level: 0.8 },
      { signal: struck(760, SWITCH_DOME, 0.0004), level: 1 },
      { signal: burst(random, 3500, 0.0003, 0.002), level: 0.3, at: 0.055 },
      { signal: struck(880, SWITCH_DOME, 0.0004), level: 0.4, at: 0.055 },
    ]),
};

export const beepRow = tune([C6, 0.07]);
export const beepWater = tune([A5, 0.07], [E5, 0.13]);
export const beepHit = tune([C6, 0.05], [E6, 0.05], [G6, 0.13]);
export const beepBoot = tune([G5, 0.08], [C6, 0.08], [G6, 0.08], [E6, 0.12]);
export const beepWon = tune(
  [G5, 0.09],
  [C6, 0.09],
  [E6, 0.09],
  [G6, 0.18],
  [E6, 0.09],
  [G6, 0.09],
  [C7, 0.32],
);
export const beepLost = tune([A5, 0.17], [G5, 0.17], [E5, 0.17], [C5, 0.38]);
