import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { findBrowser } from '../setup/find-browser.ts';
import { measureFrames, measureResponse } from './frames.ts';
import type { Harness, Measurement } from './harness.ts';
import { measureIdle } from './idle.ts';
import { measureLedBoard } from './led-board.ts';
import { measureLoading, measureSizes } from './loading.ts';
import { measureLongHistory } from './long-history.ts';
import { measureMemory } from './memory.ts';
import { measureOnline } from './online/measure.ts';
import { measureRace } from './online/race.ts';
import { startStaticHost } from './static-host.ts';
import { measurePace } from './turn-time.ts';

const PARTS: Record<string, (harness: Harness) => Promise<Measurement[]>> = {
  load: measureLoading,
  history: measureLongHistory,
  size: measureSizes,
  frames: measureFrames,
  response: measureResponse,
  pace: measurePace,
  idle: measureIdle,
  led: measureLedBoard,
  memory: measureMemory,
  online: measureOnline,
  race: measureRace,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) {
  console.error(
    `There is no part "${unknown}". Name any of ${Object.keys(PARTS).join(', ')}, or none for all.`,
  );
  process.exit(1);
}

const harness = {
  site: await startStaticHost(),
  browser: await chromium.launch({ executablePath: findBrowser() }),
};
console.log(`Chromium ${harness.browser.version()}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log('| figure | measured | target | met |\n|---|---|---|---|');
for (const [name, measure] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for (const measurement of await measure(harness)) {
    console.log(
      `| ${measurement.name} | ${measurement.measured} | ${measurement.target} | ${measurement.isMet ? 'yes' : 'no'} |`,
    );
  }
}
await harness.browser.close();
harness.site.close();
