import type { BrowserContextOptions } from '@playwright/test';
import {
  type Harness,
  type Measurement,
  median,
  onFreshPage,
  openBattle,
  opponentCell,
  repeat,
} from './harness.ts';

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

interface TimingOptions {
  readonly context?: BrowserContextOptions;
  /** The selector of an element to click as soon as it appears. */
  readonly clickOn?: string;
}

/**
 * The milliseconds from navigation to the end of the first frame in which `selector` matches. The cache is
 * empty, and the network and processor are throttled like a slow phone's.
 */
export function timeTo(
  harness: Harness,
  path: string,
  selector: string,
  { context, clickOn }: TimingOptions = {},
): Promise<number> {
  return onFreshPage(
    harness,
    async (page) => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Network.enable');
      await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await page.addInitScript((wanted) => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector(wanted)) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => console.debug(`ready ${performance.now()}`)));
        });
        observer.observe(document, { childList: true, subtree: true, attributes: true });
      }, selector);
      const ready = page.waitForEvent('console', (message) => message.text().startsWith('ready '));
      await page.goto(harness.site.address + path, { waitUntil: 'commit' });
      if (clickOn) await page.locator(clickOn).first().dispatchEvent('click');
      return Number((await ready).text().slice('ready '.length));
    },
    context,
  );
}

export async function measureLoading(harness: Harness): Promise<Measurement[]> {
  const runs = await repeat(5, async () => ({
    baseline: await timeTo(harness, 'baseline/', '.is-drawn'),
    menu: await timeTo(harness, '', 'button.card'),
    pressed: await timeTo(harness, '', 'main.placement', { clickOn: 'button.card' }),
    placement: await timeTo(harness, '?mode=classic', '#stage.is-ready'),
  }));
  const baseline = median(runs.map((run) => run.baseline));
  const compared = (name: string, key: 'menu' | 'pressed' | 'placement', max: number): Measurement => {
    const ms = median(runs.map((run) => run[key]));
    const measured = `${(ms / baseline).toFixed(2)}× (${ms.toFixed(0)} ms against ${baseline.toFixed(0)})`;
    return { name, measured, target: `${max}× at most`, isMet: ms <= baseline * max };
  };
  return [
    compared('menu usable', 'menu', 0.28),
    compared('Classic open, if pressed at once', 'pressed', 0.8),
    compared('placement playable and drawn', 'placement', 0.8),
  ];
}

export async function measureSizes(harness: Harness): Promise<Measurement[]> {
  const { files, served, address } = harness.site;
  const inKilobytes = (name: string, paths: readonly string[], max: number): Measurement => {
    const size = paths.reduce((sum, path) => sum + (files.get(path)?.length ?? 0), 0) / 1000;
    return { name, measured: `${size.toFixed(0)} kB`, target: `${max} kB`, isMet: size <= max };
  };
  const scriptsAmong = (paths: Iterable<string>): string[] =>
    [...paths].filter((path) => path.endsWith('.js'));
  served.length = 0;
  await onFreshPage(harness, async (page) => {
    await openBattle(page, harness);
    await page.waitForLoadState('networkidle');
    await opponentCell(page, 1, 1).tap();
  });
  const beforeFirstShot = served.splice(0);
  await onFreshPage(
    harness,
    async (page) => {
      await page.goto(address);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
    },
    { serviceWorkers: 'allow' },
  );
  return [
    inKilobytes(
      'scripts that the page fetches before a first shot, gzip',
      scriptsAmong(beforeFirstShot),
      300,
    ),
    inKilobytes('all scripts, gzip', scriptsAmong(files.keys()), 520),
    inKilobytes('all downloads, with the offline copy', served, 1300),
  ];
}
