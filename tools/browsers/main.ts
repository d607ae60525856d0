// Plays both modes where the browser tests do not: in Firefox, in WebKit, and in Chromium without WebGL.
// Arguments, all optional: the built site, the folder for screenshots, and the browsers to use.
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Driver, inPage, type Size, viewportOf } from './driver.ts';
import { renderer } from './elements.ts';
import { VISITS } from './games.ts';
import { Player } from './player.ts';
import { openChromiumWithoutWebGl, openFirefox } from './puppeteer.ts';
import { serve } from './site.ts';
import { openWebKit } from './webkit.ts';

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

/** Plays everything in a fresh browser, and says what that browser turned out to be. */
async function playIn(browser: Browser, size: Size, site: string, album: string): Promise<string> {
  rmSync(`${album}-failure.png`, { force: true });
  const driver = await browser.open();
  const player = new Player(driver, site, album);
  try {
    await driver.resize(size);
    // A page error is the likely cause of any other failure, so it takes precedence.
    for (const visit of VISITS) await visit(player).finally(() => player.expectNoFaults());
    const drawnWith = await inPage(driver, renderer);
    if (browser.drawsWith && drawnWith !== browser.drawsWith)
      throw new Error(`Expected the ${browser.drawsWith} renderer, but found ${drawnWith}.`);
    const { width, height } = await viewportOf(driver);
    return `${driver.version}, ${width}×${height}, ${drawnWith}`;
  } catch (error) {
    // A browser that has crashed gives no picture, and that must not hide the cause.
    await player.photograph('failure', 0).catch(() => undefined);
    throw error;
  } finally {
    await driver.close();
  }
}

function fail(subject: string, error: unknown): void {
  console.error(`FAIL ${subject}: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}

async function main(folder = 'dist', output = 'test-results/browsers', ...only: string[]): Promise<void> {
  const names = BROWSERS.map(({ name }) => name);
  const unknown = only.find((name) => !names.includes(name));
  if (unknown) throw new Error(`"${unknown}" is not one of ${names.join(', ')}.`);
  mkdirSync(output, { recursive: true });
  const site = await serve(folder);
  for (const browser of BROWSERS.filter(({ name }) => only.length === 0 || only.includes(name))) {
    for (const [screen, size] of Object.entries(SCREENS)) {
      const run = `${browser.name}-${screen}`;
      await playIn(browser, size, site.address, join(output, run)).then(
        (summary) => console.log(`pass ${run}: ${summary}`),
        (error: unknown) => fail(run, error),
      );
    }
  }
  site.close();
  console.log(`The screenshots are in ${output}.`);
}

await main(...process.argv.slice(2)).catch((error: unknown) => fail('browsers', error));
