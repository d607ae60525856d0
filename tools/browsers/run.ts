import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Driver, inPage, type Size, viewportOf } from './driver.ts';
import { renderer } from './in-page-queries.ts';
import { Page } from './page.ts';
import { expectNoErrors } from './page-errors.ts';
import { openChromiumWithoutWebGl, openFirefox } from './puppeteer.ts';
import { serve } from './serve-site.ts';
import { openWebKit } from './webkit.ts';

/** A scenario must load the page only once, so that the page's errors can be read at the end. */
type Scenario = (page: Page, screenshot: (name: string, afterMs?: number) => Promise<void>) => Promise<void>;

interface Browser {
  readonly name: string;
  open(): Promise<Driver>;
  /** The renderer that the run must end up using, if that is what it checks. */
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

/** Plays every scenario in a fresh browser. Returns the browser's version, viewport and renderer. */
async function playIn(browser: Browser, size: Size, scenarios: Scenario[], site: string, pathPrefix: string) {
  rmSync(`${pathPrefix}-failure.png`, { force: true });
  const driver = await browser.open();
  const page = new Page(driver, site);
  const screenshot = async (name: string, afterMs = ENTRANCE_MS): Promise<void> => {
    await sleep(afterMs);
    writeFileSync(`${pathPrefix}-${name}.png`, await driver.screenshot());
  };
  try {
    await driver.resize(size);
    // A page error is the likely cause of any other failure, so it takes precedence.
    for (const play of scenarios) await play(page, screenshot).finally(() => expectNoErrors(driver));
    const drawnWith = await inPage(driver, renderer);
    if (browser.drawsWith && drawnWith !== browser.drawsWith)
      throw new Error(`Expected the ${browser.drawsWith} renderer, but found ${drawnWith}.`);
    const { width, height } = await viewportOf(driver);
    return `${driver.version}, ${width}×${height}, ${drawnWith}`;
  } catch (error) {
    // A crashed browser cannot take a screenshot, and that failure must not hide the original error.
    await screenshot('failure', 0).catch(() => undefined);
    throw error;
  } finally {
    await driver.close();
  }
}

export function fail(subject: string, error: unknown): void {
  console.error(`FAIL ${subject}: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}

/** Plays the scenarios in each browser at each size, and prints a line for each run. */
export async function run(
  scenarios: Scenario[],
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
      await playIn(browser, size, scenarios, site.address, join(output, title)).then(
        (summary) => console.log(`pass ${title}: ${summary}`),
        (error: unknown) => fail(title, error),
      );
    }
  }
  await site.close();
  console.log(`The screenshots are in ${output}.`);
}
