import { readFileSync, statSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { peakOf, type Signal, toSamples } from '../../tools/sounds/dsp/signal.ts';
import { LOUDNESS, levelOf, loudnessOf, toDecibels } from '../../tools/sounds/loudness.ts';
import { lightSplash } from '../../tools/sounds/recipes/battle.ts';
import { EFFECTS } from '../../tools/sounds/recipes/effects.ts';
import { renderEffect, renderSea } from '../../tools/sounds/render.ts';
import { PADDING_MS, renderSprite } from '../../tools/sounds/sprite.ts';

const asset = (file: string): URL => new URL(`../../assets/sounds/${file}`, import.meta.url);
const peakDecibels = (signal: Signal): number => toDecibels(peakOf(signal));
const sprite = renderSprite(EFFECTS);

function excerpt(startMs: number, durationMs: number): Signal {
  return sprite.signal.subarray(toSamples(startMs / 1000), toSamples((startMs + durationMs) / 1000));
}

describe.each(Object.entries(EFFECTS))('%s', (name, recipe) => {
  const [startMs, durationMs] = sprite.slots[name] ?? [0, 0];
  const sound = excerpt(startMs, durationMs);

  it('is audible at once', () => {
    expect(peakDecibels(excerpt(startMs, 30))).toBeGreaterThan(-30);
  });

  it('leaves headroom for encoding', () => {
    expect(peakDecibels(sound)).toBeLessThan(-2);
  });

  it('ends in silence and has silence on both sides', () => {
    expect(peakDecibels(sound.subarray(-toSamples(0.005)))).toBeLessThan(-60);
    expect(peakOf(excerpt(startMs - PADDING_MS, PADDING_MS))).toBe(0);
    expect(peakOf(excerpt(startMs + durationMs, PADDING_MS))).toBe(0);
  });

  it('is as loud as its class, and loses little on a phone speaker', () => {
    const loudness = loudnessOf(sound);
    expect(loudness).toBeCloseTo(LOUDNESS[recipe.loudness], 1);
    expect(levelOf(sound) - loudness).toBeLessThan(4);
  });
});

describe('the sea', () => {
  const sea = renderSea();

  it('is quieter than every effect', () => {
    expect(loudnessOf(sea)).toBeCloseTo(LOUDNESS.ambience, 1);
    for (const { loudness } of Object.values(EFFECTS))
      expect(LOUDNESS[loudness]).toBeGreaterThan(LOUDNESS.ambience);
  });

  it('loops without a click or a change of level', () => {
    const start = sea.subarray(0, toSamples(0.3));
    const end = sea.subarray(-toSamples(0.3));
    const steps = end.subarray(1).map((sample, index) => sample - (end[index] ?? 0));
    expect(Math.abs((start[0] ?? 0) - (end.at(-1) ?? 0))).toBeLessThan(peakOf(steps));
    expect(Math.abs(levelOf(start) - levelOf(end))).toBeLessThan(2);
  });
});

describe('the generator', () => {
  it('gives the same samples for the same name, and others for another', () => {
    const bytesFor = (name: string): Buffer => Buffer.from(renderEffect(name, lightSplash).buffer);
    expect(bytesFor('one').equals(bytesFor('one'))).toBe(true);
    expect(bytesFor('one').equals(bytesFor('two'))).toBe(false);
  });
});

describe('the committed files', () => {
  it('have a sprite.json that agrees with the recipes', () => {
    expect(JSON.parse(readFileSync(asset('sprite.json'), 'utf8'))).toEqual(sprite.slots);
  });

  it.each([
    ['webm', 290_000],
    ['mp3', 375_000],
  ])('keep %s under %i bytes', (format, budget) => {
    const bytes = statSync(asset(`effects.${format}`)).size + statSync(asset(`sea.${format}`)).size;
    expect(bytes).toBeLessThan(budget);
  });
});
