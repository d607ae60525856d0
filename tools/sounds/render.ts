import { swell } from './dsp/curves.ts';
import { highPass } from './dsp/filter.ts';
import { randomFor } from './dsp/random.ts';
import { amplify, type Signal } from './dsp/signal.ts';
import { matchLoudness } from './loudness.ts';
import type { Recipe } from './recipes/recipe.ts';
import { seaLoop } from './recipes/sea.ts';

/** Rumble below this frequency uses up headroom, and few speakers can play it. */
const RUMBLE_CUTOFF = 70;
const FADE_IN_SECONDS = 0.0003;
const FADE_OUT_SHARE = 0.2;

export function renderEffect(name: string, { seconds, loudness, render }: Recipe): Signal {
  const raw = highPass(render(randomFor(name), seconds), RUMBLE_CUTOFF);
  const faded = amplify(raw, swell(seconds, FADE_IN_SECONDS, seconds * FADE_OUT_SHARE));
  return matchLoudness(faded, loudness);
}

export const renderSea = (): Signal => matchLoudness(seaLoop(randomFor('sea')), 'ambience');
