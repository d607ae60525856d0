import { today } from '../../src/platform/today.ts';
import { KEY_PREFIX } from '../../src/storage/document-store.ts';
import { type Harness, type Measurement, median, repeat } from './harness.ts';
import { tenYearsUntil } from './history-fixture.ts';
import { timeTo } from './loading.ts';

export async function measureLongHistory(harness: Harness): Promise<Measurement[]> {
  const localStorage = Object.entries(tenYearsUntil(today())).map(([key, value]) => ({
    name: KEY_PREFIX + key,
    value,
  }));
  const storageState = {
    cookies: [],
    origins: [{ origin: new URL(harness.site.address).origin, localStorage }],
  };
  // A browser may spend two bytes on each character.
  const megabytes = localStorage.reduce((sum, { name, value }) => sum + (name + value).length * 2, 0) / 1e6;
  const runs = await repeat(21, async () => ({
    empty: await timeTo(harness, '', 'button.card'),
    // The streak on the button shows that the history has been read.
    full: await timeTo(harness, '', 'button[aria-label^="Daily ×3653"]', { context: { storageState } }),
  }));
  const added = median(runs.map(({ empty, full }) => full - empty));
  return [
    {
      name: 'ten years of dailies and 10,000 games, stored',
      measured: `${megabytes.toFixed(2)} MB`,
      target: 'under 2 MB',
      isMet: megabytes < 2,
    },
    {
      name: 'what they add to the menu’s start',
      measured: `${added.toFixed(0)} ms`,
      target: 'under 100 ms',
      isMet: added < 100,
    },
  ];
}
