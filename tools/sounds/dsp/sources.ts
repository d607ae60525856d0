import { strike, swell } from './curves.ts';
import { bandPass, lowPass } from './filter.ts';
import type { Random } from './random.ts';
import { amplify, type Curve, generate, mix, SAMPLE_RATE, type Signal, TAU, toCurve } from './signal.ts';

/** One resonance of a struck object. */
export type Mode = readonly [ratio: number, level: number, decay: number];

/** After this many time constants a decay is 60 dB down and can be cut. */
export const DECAYS_TO_SILENCE = 7;

export const noise = (random: Random, seconds: number): Signal => generate(seconds, () => random(-1, 1));

/** A pitched wave with the given level for each harmonic, the fundamental first. */
export function tone(seconds: number, pitch: number | Curve, harmonics: readonly number[] = [1]): Signal {
  const pitchAt = toCurve(pitch);
  let phase = 0;
  return generate(seconds, (time) => {
    phase += (TAU * pitchAt(time)) / SAMPLE_RATE;
    // Each harmonic follows from the two below it, which saves a sine per harmonic.
    const twiceCosine = 2 * Math.cos(phase);
    let below = 0;
    let harmonic = Math.sin(phase);
    let sum = 0;
    for (const level of harmonics) {
      sum += level * harmonic;
      const above = twiceCosine * harmonic - below;
      below = harmonic;
      harmonic = above;
    }
    return sum;
  });
}

/** A short puff of noise around one frequency: the sound of two things touching. */
export function burst(random: Random, centre: number | Curve, attack: number, decay: number): Signal {
  const band = bandPass(noise(random, attack + decay * DECAYS_TO_SILENCE), centre, 1.3);
  // One band-pass leaves a hiss that tires the ear.
  const softened = lowPass(band, (time) => Math.min(9000, 2.5 * toCurve(centre)(time)));
  return amplify(softened, strike(attack, decay));
}

/** A struck object, as the sum of its modes. */
export function struck(pitch: number, modes: readonly Mode[], attack = 0.001): Signal {
  const lengthOf = (decay: number): number => attack + decay * DECAYS_TO_SILENCE;
  const layers = modes.map(([ratio, level, decay]) => {
    const envelope = strike(attack, decay);
    const signal = generate(lengthOf(decay), (time) => Math.sin(TAU * pitch * ratio * time) * envelope(time));
    return { signal, level };
  });
  return mix(lengthOf(Math.max(...modes.map(([, , decay]) => decay))), layers);
}

/** A drum-like thud, whose weight comes from a falling pitch. */
export function thump(pitch: Curve, decay: number): Signal {
  return amplify(tone(decay * DECAYS_TO_SILENCE, pitch, [1, 0.5, 0.3, 0.15]), strike(0.002, decay));
}

/** Two slightly detuned horns. Like real brass they scoop into the note and brighten as they get louder. */
export function horn(seconds: number, pitch: number, brightness: number, release: number): Signal {
  const envelope = swell(seconds, 0.035, release);
  const harmonics = Array.from({ length: 10 }, (_, index) => 1 / (index + 1));
  const voice = (detune: number, vibratoRate: number): Signal => {
    const bend: Curve = (time) =>
      1 - 0.025 * Math.exp(-time / 0.02) + 0.005 * Math.min(1, time * 2) * Math.sin(TAU * vibratoRate * time);
    return tone(seconds, (time) => pitch * detune * bend(time), harmonics);
  };
  const pair = mix(seconds, [
    { signal: voice(1, 5.3), level: 1 },
    { signal: voice(1.003, 4.6), level: 0.4 },
  ]);
  const cutoff: Curve = (time) => pitch + brightness * envelope(time) * (0.6 + 0.4 * Math.exp(-time / 0.15));
  return amplify(lowPass(pair, cutoff), envelope);
}
