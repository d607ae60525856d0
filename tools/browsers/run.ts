import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Driver, inPage, type Size, viewportOf } from './driver.ts';
import { renderer } from './elements.ts';
import { Page } from './page.ts';
import { openChromiumWithoutWebGl, openFirefox } from './puppeteer.ts';
import { serve } from './site.ts';
import { expectNoFaults } from './watch.ts';
import { openWebKit } from './webkit.ts';

/** Loads the page once, so that its faults can be read at the end. */
type Visit = (page: Page, photograph: (name: string, afterMs?: number) => Promise<void>) => Promise<void>;

interface Browser {
  readonly name: string;
  open(): Promise<Driver>;
  /** Set where the renderer is the point of the run. */
  readonly drawsWith?: string;
}

const BROWSERS: readonly Browser[] = [
  { name: 'firefox', open: openFirefox },
  { name: 'webkit', open: openWebKit },
  { name: 'chromium', open: openChromiumWithoutWebGl, drawsWith: 'Canvas' },
];
const SCREENS: Record<string, Size> = {
  phone: { width: 390, height: 664 },
  desktop: { width: 1280, height: 720 },
};
/** Screens fade in, and the canvas does not say when it has finished. */
const ENTRANCE_MS = 900;

/** Plays everything in a fresh browser, and says what that browser turned out to be. */
async function playIn(browser: Browser, size: Size, visits: Visit[], site: string, album: string) {
  rmSync(`${album}-failure.png`, { force: true });
  const driver = await browser.open();
  const page = new Page(driver, site);
  const photograph = async (name: string, afterMs = ENTRANCE_MS): Promise<void> => {
    await sleep(afterMs);
    writeFileSync(`${album}-${name}.png`, await driver.screenshot());
  };
  try {
    await driver.resize(size);
    // A page error is the likely cause of any other failure, so it takes precedence.
    for (const visit of visits) await visit(page, photograph).finally(() => expectNoFaults(driver));
    const drawnWith = await inPage(driver, renderer);
    if (browser.drawsWith && drawnWith !== browser.drawsWith)
      throw new Error(`Expected the ${browser.drawsWith} renderer, but found ${drawnWith}.`);
    const { width, height } = await viewportOf(driver);
    return `${driver.version}, ${width}×${height}, ${drawnWith}`;
  } catch (error) {
    // A browser that has crashed gives no picture, and that must not hide the cause.
    await photograph('failure', 0).catch(() => undefined);
    throw error;
  } finally {
    await driver.close();
  }
}

export function fail(subject: string, error: unknown): void {
  console.error(`FAIL ${subject}: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}

/** Makes the visits in each browser at each size, and prints a line for each run. */
export async function run(
  visits: Visit[],
  folder = 'dist',
  output = 'test-results/browsers',
  ...only: string[]
): Promise<void> {
  const names = BROWSERS.map(({ name }) => name);
  const unknown = only.find((name) => !names.includes(name));
  if (unknown) throw new Error(`"${unknown}" is not one of ${names.join(', ')}.`);
  mkdirSync(output, { recursive: true });
  const site = await serve(folder);
  for (const browser of BROWSERS.filter(({ name }) => only.length === 0 || only.includes(name))) {
    for (const [screen, size] of Object.entries(SCREENS)) {
      const title = `${browser.name}-${screen}`;
      await playIn(browser, size, visits, site.address, join(output, title)).then(
        (summary) => console.log(`pass ${title}: ${summary}`),
        (error: unknown) => fail(title, error),
      );
    }
  }
  await site.close();
  console.log(`The screenshots are in ${output}.`);
}
