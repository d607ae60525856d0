// Makes the icons, the link preview and the manual's pictures from the built game. The animation needs ffmpeg.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import { opponentCell } from '../bench/harness.ts';
import { startStaticHost } from '../bench/static-host.ts';
import { findBrowser } from '../setup/find-browser.ts';
import { saveRacePicture } from './race.ts';

const FRAME_MS = 80;
const [browser, site] = await Promise.all([
  chromium.launch({ executablePath: findBrowser() }),
  startStaticHost(),
]);

async function icon(size: number): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const drawing = readFileSync('assets/art/icon.svg').toString('base64');
  await page.setContent(
    `<body style="margin:0"><img width="${size}" src="data:image/svg+xml;base64,${drawing}">`,
  );
  const png = await page.screenshot();
  await page.close();
  return png;
}

/** An ICO file that holds one PNG. Browsers request it when they show a file that cannot link to an icon. */
async function favicon(size: number): Promise<Buffer> {
  const png = await icon(size);
  const header = Buffer.from([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  header.writeUInt32LE(png.length, 14);
  return Buffer.concat([header, png]);
}

/** Opens the game with its clock stopped, so that every frame can be caught however slowly it is drawn. */
async function withPausedPage(
  address: string,
  width: number,
  height: number,
  capture: (page: Page) => Promise<unknown>,
): Promise<void> {
  const page = await browser.newPage({
    viewport: { width, height },
    hasTouch: true,
    serviceWorkers: 'block',
  });
  await page.clock.install();
  await page.goto(site.address + address);
  await page.locator('#stage.is-ready').waitFor();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  await capture(page);
  await page.close();
}

async function advance(page: Page, ms: number, frames?: Buffer[]): Promise<void> {
  for (let played = 0; played < ms; played += FRAME_MS) {
    await page.clock.fastForward(FRAME_MS);
    frames?.push(await page.screenshot());
  }
}

const saveScreenshot = (page: Page, path: string): Promise<Buffer> =>
  page.screenshot({ path, quality: 86, animations: 'disabled' });

for (const size of [192, 512]) writeFileSync(`assets/public/icon-${size}.png`, await icon(size));
writeFileSync('assets/public/favicon.ico', await favicon(32));

await withPausedPage('', 1200, 630, async (page) => {
  await advance(page, 2500);
  await saveScreenshot(page, 'assets/public/preview.jpg');
});

await withPausedPage('?mode=led&seed=a', 900, 560, async (page) => {
  await page.keyboard.type('1133552434421223');
  await page.getByRole('button', { name: 'Inside' }).tap();
  await advance(page, 3600);
  await saveScreenshot(page, 'docs/pictures/led.jpg');
});

await withPausedPage('?mode=classic&seed=harbour&level=admiral', 900, 560, async (page) => {
  const frames: Buffer[] = [];
  await page.getByRole('button', { name: 'Start battle' }).tap();
  await advance(page, 1800);
  for (const [row, col] of [
    [1, 2],
    [5, 1],
    [3, 2],
    [1, 6],
    [7, 3],
    [4, 5],
  ] as const) {
    await opponentCell(page, row, col).tap();
    await advance(page, 300);
  }
  await advance(page, 2500);
  for (const [row, col, ms] of [
    [6, 6, 1300],
    [7, 6, 2200],
    [2, 4, 4200],
  ] as const) {
    await opponentCell(page, row, col).tap();
    await advance(page, ms, frames);
  }
  // The README's first picture should load at once, so it is scaled down to stay under 1 MB.
  // Encode whole frames. The default encoder reuses areas that barely changed, which leaves blocks after a fade.
  const encoding = `-y -loglevel error -framerate ${1000 / FRAME_MS} -f image2pipe -i - -vf scale=510:-2 -c:v libwebp -loop 0 -quality 30 -compression_level 6`;
  execFileSync('ffmpeg', [...encoding.split(' '), 'docs/pictures/battle.webp'], {
    input: Buffer.concat(frames),
  });
});

await saveRacePicture(browser, 'docs/pictures/race.jpg');

await browser.close();
site.close();
