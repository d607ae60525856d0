import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { findBrowser } from '../find-browser.ts';
import { response, smoothness } from './frames.ts';
import { loading, sizes } from './loading.ts';
import { longHistory } from './long-history.ts';
import { online } from './online/online.ts';
import { pace } from './pace.ts';
import type { Figure, Rig } from './rig.ts';
import { serveSite } from './site.ts';
import { idling, longUse } from './upkeep.ts';

const PARTS: Record<string, (rig: Rig) => Promise<Figure[]>> = {
  load: loading,
  history: longHistory,
  size: sizes,
  frames: smoothness,
  response,
  pace,
  idle: idling,
  memory: longUse,
  online,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) {
  console.error(
    `There is no part "${unknown}". Name any of ${Object.keys(PARTS).join(', ')}, or none for all.`,
  );
  process.exit(1);
}

const rig = { site: await serveSite(), browser: await chromium.launch({ executablePath: findBrowser() }) };
console.log(`Chromium ${rig.browser.version()}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log('| figure | measured | target | met |\n|---|---|---|---|');
for (const [name, measure] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for (const figure of await measure(rig)) {
    console.log(
      `| ${figure.name} | ${figure.measured} | ${figure.target} | ${figure.isMet ? 'yes' : 'no'} |`,
    );
  }
}
await rig.browser.close();
rig.site.close();
