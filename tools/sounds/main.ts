import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { peakOf, type Signal } from './dsp/signal.ts';
import { decode, encode, type Format } from './ffmpeg.ts';
import { toDecibels } from './loudness.ts';
import { EFFECTS } from './recipes/effects.ts';
import { renderSea } from './render.ts';
import { formatSlots, renderSprite } from './sprite.ts';

const OUTPUT = fileURLToPath(new URL('../../assets/sounds', import.meta.url));
/** Lossy coding moves peaks, so they are checked after decoding. */
const DECODED_CEILING_DB = -1;

function write(name: string, format: Format, kilobits: number, signal: Signal): void {
  const file = `${name}.${format}`;
  const path = join(OUTPUT, file);
  encode(signal, path, format, kilobits);
  const peak = toDecibels(peakOf(decode(path)));
  console.log(`${file}: ${(statSync(path).size / 1000).toFixed(1)} kB, peak ${peak.toFixed(1)} dB`);
  if (peak > DECODED_CEILING_DB)
    throw new Error(`${file} peaks above ${DECODED_CEILING_DB} dB and may clip.`);
}

function main(): void {
  const sprite = renderSprite(EFFECTS);
  const sea = renderSea();
  mkdirSync(OUTPUT, { recursive: true });
  write('effects', 'webm', 56, sprite.signal);
  write('effects', 'mp3', 64, sprite.signal);
  writeFileSync(join(OUTPUT, 'sprite.json'), formatSlots(sprite.slots));
  write('sea', 'webm', 32, sea);
  write('sea', 'mp3', 48, sea);
}

try {
  main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
