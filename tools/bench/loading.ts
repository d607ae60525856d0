import type { BrowserContextOptions } from '@playwright/test';
import { type Figure, median, onFreshPage, openBattle, opponentCell, type Rig, times } from './rig.ts';

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

interface Trial {
  readonly context?: BrowserContextOptions;
  /** What is pressed as soon as it shows. */
  readonly presses?: string;
}

/** From navigation to the end of the first frame in which `selector` matches, cold, on a slow phone. */
export function timeTo(
  rig: Rig,
  path: string,
  selector: string,
  { context, presses }: Trial = {},
): Promise<number> {
  return onFreshPage(
    rig,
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
      await page.goto(rig.site.address + path, { waitUntil: 'commit' });
      if (presses) await page.locator(presses).first().dispatchEvent('click');
      return Number((await ready).text().slice('ready '.length));
    },
    context,
  );
}

export async function loading(rig: Rig): Promise<Figure[]> {
  const runs = await times(5, async () => ({
    baseline: await timeTo(rig, 'baseline/', '.is-drawn'),
    menu: await timeTo(rig, '', 'button.card'),
    pressed: await timeTo(rig, '', 'main.placement', { presses: 'button.card' }),
    placement: await timeTo(rig, '?mode=classic', '#stage.is-ready'),
  }));
  const baseline = median(runs.map((run) => run.baseline));
  const compared = (name: string, key: 'menu' | 'pressed' | 'placement', most: number): Figure => {
    const ms = median(runs.map((run) => run[key]));
    const measured = `${(ms / baseline).toFixed(2)}× (${ms.toFixed(0)} ms against ${baseline.toFixed(0)})`;
    return { name, measured, target: `${most}× at most`, isMet: ms <= baseline * most };
  };
  return [
    compared('menu usable', 'menu', 0.28),
    compared('Classic open, if pressed at once', 'pressed', 0.8),
    compared('placement playable and drawn', 'placement', 0.8),
  ];
}

export async function sizes(rig: Rig): Promise<Figure[]> {
  const { files, served, address } = rig.site;
  const inKilobytes = (name: string, paths: readonly string[], most: number): Figure => {
    const size = paths.reduce((sum, path) => sum + (files.get(path)?.length ?? 0), 0) / 1000;
    return { name, measured: `${size.toFixed(0)} kB`, target: `${most} kB`, isMet: size <= most };
  };
  const scriptsAmong = (paths: Iterable<string>): string[] =>
    [...paths].filter((path) => path.endsWith('.js'));
  served.length = 0;
  await onFreshPage(rig, async (page) => {
    await openBattle(page, rig);
    await page.waitForLoadState('networkidle');
    await opponentCell(page, 1, 1).tap();
  });
  const beforeFirstShot = served.splice(0);
  await onFreshPage(
    rig,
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
    inKilobytes('all scripts, gzip', scriptsAmong(files.keys()), 460),
    inKilobytes('all downloads, with the offline copy', served, 1300),
  ];
}
