import { expect, test } from 'vitest';
import { AutoQuality } from '../../src/scenes/auto-quality.ts';

function qualityAfter(frames) {
  const autoQuality = new AutoQuality();
  for (const ms of frames) autoQuality.recordFrame(ms);
  return autoQuality.quality.value;
}
const run = (count, ms) => Array(count).fill(ms);

test('a fast device, a battery saver and a stutter all keep the full quality', () => {
  for (const frames of [
    run(1000, 16.7),
    run(1000, 33.4),
    [5000, ...run(100, 16.7), 900, 900, ...run(300, 16.7)],
  ]) {
    expect(qualityAfter(frames)).toEqual({ maxPixelRatio: 3, particles: 1 });
  }
});

test('a slow device steps down until it is fast enough, but never below a pixel ratio of 1', () => {
  expect(qualityAfter([...run(50, 60), ...run(1000, 20)])).toEqual({ maxPixelRatio: 2, particles: 0.75 });
  expect(qualityAfter(run(1000, 200))).toEqual({ maxPixelRatio: 1, particles: 0.45 });
});
