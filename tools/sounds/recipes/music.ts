import { glide } from '../dsp/curves.ts';
import { reverb } from '../dsp/reverb.ts';
import { type Layer, mix } from '../dsp/signal.ts';
import { burst, horn, type Mode, struck, thump } from '../dsp/sources.ts';
import { bubbles } from '../dsp/water.ts';
import type { Recipe } from './recipe.ts';

type Note = readonly [at: number, seconds: number, pitch: number, level: number];

// Everything is in C major, so that stars can chime over the end of the fanfare.
const [C4, E4, F4, G4, A4] = [261.63, 329.63, 349.23, 392, 440];
const [C5, D5, E5, F5, G5, C6] = [523.25, 587.33, 659.26, 698.46, 783.99, 1046.5];

const CHIME: readonly Mode[] = [
  [1, 1, 0.17],
  [1.004, 0.3, 0.2],
  [2, 0.35, 0.11],
  [3.01, 0.14, 0.06],
  [4.19, 0.08, 0.03],
];

const FANFARE: readonly Note[] = [
  [0, 0.13, G4, 0.9],
  [0.14, 0.13, C5, 0.9],
  [0.28, 0.13, D5, 0.9],
  [0.42, 0.27, E5, 1],
  [0.42, 0.27, G4, 0.5],
  [0.7, 0.13, D5, 0.85],
  [0.7, 0.27, G4, 0.45],
  [0.84, 0.13, F5, 0.9],
  [0.98, 1.2, G5, 0.9],
  [0.98, 1.2, E5, 0.55],
  [0.98, 1.2, C5, 0.55],
  [0.98, 1.2, G4, 0.4],
  [0.98, 1.2, C4, 0.4],
];

const chord = (at: number, seconds: number, pitches: readonly number[]): Note[] =>
  pitches.map((pitch, voice) => [at, seconds, pitch, voice === 0 ? 0.9 : 0.5]);

const FLOURISH: readonly Note[] = [
  [0, 0.13, G4, 0.9],
  [0.14, 0.13, C5, 0.9],
  ...chord(0.28, 0.8, [E5, C5, G4]),
];

/** The fanfare, which then climbs through A flat and B flat to the top C. */
const ANTHEM: readonly Note[] = [
  ...FANFARE.filter(([at]) => at < 0.98),
  ...chord(0.98, 0.4, [G5, E5, C5, C4]),
  ...chord(1.4, 0.4, [830.61, 622.25, C5, 415.3]),
  ...chord(1.82, 0.4, [932.33, F5, D5, 466.16]),
  ...chord(2.24, 1.3, [C6, G5, E5, C5, G4, C4]),
];

const CHARGE: readonly Note[] = [[0, 0.1, C5, 0.9], [0.11, 0.1, E5, 0.9], ...chord(0.22, 0.45, [G5, D5])];

/** The defeat tune falls but ends on a major chord, so that it consoles the player instead of mocking them. */
const CONSOLATION: readonly Note[] = [
  [0, 0.36, E5, 0.8],
  [0, 0.36, A4, 0.4],
  [0.33, 0.46, D5, 0.8],
  [0.33, 0.46, F4, 0.45],
  [0.74, 1.05, C5, 0.8],
  [0.74, 1.05, G4, 0.35],
  [0.74, 1.05, E4, 0.4],
  [0.74, 1.05, C4, 0.3],
];

function horns(notes: readonly Note[], brightness: number, releaseShare: number): Layer[] {
  return notes.map(([at, seconds, pitch, level]) => ({
    signal: horn(seconds, pitch, brightness, seconds * releaseShare),
    level,
    at,
  }));
}

/** Brass and snare, with a drum, a cymbal and chimes on the last chord. */
function fanfare(notes: readonly Note[], snares: readonly number[]): Recipe {
  const [climax, held] = notes.at(-1) ?? [0, 0];
  return {
    seconds: climax + held + 0.32,
    loudness: 'fanfare',
    render(random, seconds) {
      const snare = snares.map((at) => ({ signal: burst(random, 2200, 0.001, 0.03), level: 0.35, at }));
      const sparkle = [C6, E5 * 2, G5 * 2, C6 * 2].map((pitch, index) => ({
        signal: struck(pitch, CHIME),
        level: 0.4,
        at: climax + 0.14 * (index + 1),
      }));
      const band = mix(seconds, [
        ...horns(notes, 2800, 0.5),
        ...snare,
        ...sparkle,
        { signal: thump(glide(170, C4 / 2, 0.03), 0.15), level: 0.7, at: climax },
        { signal: burst(random, 5000, 0.01, 0.28), level: 0.3, at: climax },
      ]);
      return reverb(band, 1.1, 0.22);
    },
  };
}

const SNARES = [0, 0.42, 0.7, 0.77, 0.84, 0.91];

export const cheer = fanfare(FLOURISH, [0]);
export const victory = fanfare(FANFARE, SNARES);
export const triumph = fanfare(ANTHEM, [...SNARES, 1.4, 1.82, 1.89, 1.96, 2.03, 2.1, 2.17]);

/** Plays when the opponent has one ship left. The call ends on the dominant, so it sounds unfinished. */
export const bugle: Recipe = {
  seconds: 0.9,
  loudness: 'melody',
  render: (_, seconds) => reverb(mix(seconds, horns(CHARGE, 3200, 0.4)), 0.8, 0.2),
};

export const defeat: Recipe = {
  seconds: 2,
  loudness: 'melody',
  render(random, seconds) {
    const lastAir = { seconds: 0.6, count: 7, lowest: 450, highest: 1000 };
    const band = mix(seconds, [
      ...horns(CONSOLATION, 750, 0.65),
      { signal: struck(C5, CHIME, 0.006), level: 0.25, at: 0.74 },
      { signal: bubbles(random, lastAir), level: 0.14, at: 1.1 },
    ]);
    return reverb(band, 1.2, 0.25);
  },
};

/** Pitched low for a chime, so that it stays sweet when played faster for the second and third stars. */
export const star: Recipe = {
  seconds: 0.8,
  loudness: 'melody',
  render(random, seconds) {
    const chime = mix(seconds, [
      { signal: struck(C6, CHIME), level: 1 },
      { signal: struck(C6 * 2, CHIME), level: 0.2, at: 0.05 },
      { signal: burst(random, 4200, 0.002, 0.04), level: 0.08 },
    ]);
    return reverb(chime, 0.8, 0.2);
  },
};
