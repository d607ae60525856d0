import { lowPass } from './filter.ts';
import { type Signal, toSamples } from './signal.ts';

// No delay is a multiple of another, so echoes do not pile up into a pitch.
const ECHO_SECONDS = [0.0233, 0.0281, 0.0317, 0.0383, 0.0431, 0.0499];
const DIFFUSION_SECONDS = [0.0079, 0.0037, 0.0013];
const DIFFUSION_FEEDBACK = 0.6;
const TAIL_CUTOFF = 3200;

function echo(input: Signal, delaySeconds: number, feedback: number): Signal {
  const delay = toSamples(delaySeconds);
  const output = new Float32Array(input.length);
  for (let index = delay; index < input.length; index++) {
    output[index] = (input[index - delay] ?? 0) + feedback * (output[index - delay] ?? 0);
  }
  return output;
}

/** An all-pass stage: it smears each echo in time without colouring it. */
function diffuse(input: Signal, delaySeconds: number): Signal {
  const echoes = echo(input, delaySeconds, DIFFUSION_FEEDBACK);
  const echoGain = 1 - DIFFUSION_FEEDBACK ** 2;
  return echoes.map((sample, index) => echoGain * sample - DIFFUSION_FEEDBACK * (input[index] ?? 0));
}

/** Adds a dark tail that falls by 60 dB in `tailSeconds`. The signal keeps its length. */
export function reverb(dry: Signal, tailSeconds: number, wetness: number): Signal {
  const diffused = DIFFUSION_SECONDS.reduce(diffuse, lowPass(dry, TAIL_CUTOFF));
  const gain = wetness / Math.sqrt(ECHO_SECONDS.length);
  const output = dry.slice();
  for (const delay of ECHO_SECONDS) {
    const echoes = echo(diffused, delay, 0.001 ** (delay / tailSeconds));
    for (let index = 0; index < output.length; index++) {
      output[index] = (output[index] ?? 0) + gain * (echoes[index] ?? 0);
    }
  }
  return output;
}
