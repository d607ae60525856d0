/** Opus works at this rate, so the main format is never resampled. */
export const SAMPLE_RATE = 48_000;
export const TAU = 2 * Math.PI;

/** Mono samples, with full scale at ±1. */
export type Signal = Float32Array;

/** A value that changes over time, such as a pitch or a gain. */
export type Curve = (seconds: number) => number;

export interface Layer {
  signal: Signal;
  /** The layer's peak in the mix. A peak is given instead of a gain, because filters change levels unpredictably. */
  level: number;
  /** Start, in seconds. */
  at?: number;
}

export const toSamples = (seconds: number): number => Math.round(seconds * SAMPLE_RATE);

export const toCurve = (value: number | Curve): Curve => (typeof value === 'number' ? () => value : value);

export function generate(seconds: number, curve: Curve): Signal {
  const signal = new Float32Array(toSamples(seconds));
  for (let index = 0; index < signal.length; index++) signal[index] = curve(index / SAMPLE_RATE);
  return signal;
}

export function peakOf(signal: Signal): number {
  let peak = 0;
  for (let index = 0; index < signal.length; index++) peak = Math.max(peak, Math.abs(signal[index] ?? 0));
  return peak;
}

export function amplify(signal: Signal, gain: number | Curve): Signal {
  const gainAt = toCurve(gain);
  const output = new Float32Array(signal.length);
  for (let index = 0; index < signal.length; index++) {
    output[index] = (signal[index] ?? 0) * gainAt(index / SAMPLE_RATE);
  }
  return output;
}

/** Sums the layers, dropping whatever runs past the end. */
export function mix(seconds: number, layers: readonly Layer[]): Signal {
  const sum = new Float32Array(toSamples(seconds));
  for (const { signal, level, at = 0 } of layers) {
    const gain = level / (peakOf(signal) || 1);
    const start = toSamples(at);
    const count = Math.min(signal.length, sum.length - start);
    for (let index = 0; index < count; index++) {
      sum[start + index] = (sum[start + index] ?? 0) + (signal[index] ?? 0) * gain;
    }
  }
  return sum;
}

/** Rounds off the peaks. This also adds overtones to the bass, which lets a phone speaker suggest it. */
export function saturate(signal: Signal, drive: number): Signal {
  const gain = drive / (peakOf(signal) || 1);
  return signal.map((sample) => Math.tanh(sample * gain));
}
