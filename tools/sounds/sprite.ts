import { type Signal, toSamples } from './dsp/signal.ts';
import type { Recipe } from './recipes/recipe.ts';
import { renderEffect } from './render.ts';

export type Slot = [startMs: number, durationMs: number];

/** Browsers shift MP3 by tens of milliseconds and stop late. This much silence keeps the next sound from playing. */
export const PADDING_MS = 200;

export interface Sprite {
  signal: Signal;
  slots: Record<string, Slot>;
}

export function renderSprite(recipes: Readonly<Record<string, Recipe>>): Sprite {
  const slots: Record<string, Slot> = {};
  const placed: { effect: Signal; startMs: number }[] = [];
  let startMs = PADDING_MS;
  for (const [name, recipe] of Object.entries(recipes)) {
    const durationMs = Math.round(recipe.seconds * 1000);
    slots[name] = [startMs, durationMs];
    placed.push({ effect: renderEffect(name, recipe), startMs });
    startMs += durationMs + PADDING_MS;
  }
  const signal = new Float32Array(toSamples(startMs / 1000));
  for (const item of placed) signal.set(item.effect, toSamples(item.startMs / 1000));
  return { signal, slots };
}

/** JSON with one sound a line, for readable diffs. */
export function formatSlots(slots: Sprite['slots']): string {
  const lines = Object.entries(slots).map(
    ([name, slot]) => `  ${JSON.stringify(name)}: [${slot.join(', ')}]`,
  );
  return `{\n${lines.join(',\n')}\n}\n`;
}
