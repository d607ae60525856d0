import { type Curve, SAMPLE_RATE, type Signal, toCurve } from './signal.ts';

type Response = 'low' | 'band' | 'high';

/** Retuning is slow, so it is done only three times a millisecond. The steps are too short to hear. */
const RETUNE_SAMPLES = 16;

/** A two-pole state-variable filter, the form that stays stable while its cutoff sweeps. */
function filter(response: Response, input: Signal, cutoff: number | Curve, resonance: number): Signal {
  const cutoffAt = toCurve(cutoff);
  const damping = 1 / resonance;
  const output = new Float32Array(input.length);
  let step = 0;
  let bandState = 0;
  let lowState = 0;
  for (let index = 0; index < input.length; index++) {
    if (index % RETUNE_SAMPLES === 0)
      step = Math.tan((Math.PI * cutoffAt(index / SAMPLE_RATE)) / SAMPLE_RATE);
    const high =
      ((input[index] ?? 0) - (damping + step) * bandState - lowState) / (1 + step * (damping + step));
    const band = bandState + step * high;
    const low = lowState + step * band;
    bandState = band + step * high;
    lowState = low + step * band;
    output[index] = response === 'low' ? low : response === 'band' ? band * damping : high;
  }
  return output;
}

export const lowPass = (input: Signal, cutoff: number | Curve): Signal =>
  filter('low', input, cutoff, Math.SQRT1_2);

export const highPass = (input: Signal, cutoff: number | Curve): Signal =>
  filter('high', input, cutoff, Math.SQRT1_2);

export const bandPass = (input: Signal, centre: number | Curve, resonance: number): Signal =>
  filter('band', input, centre, resonance);
