import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { findBrowser } from '../../tools/find-browser.ts';
import { test as base, expect, Game, isPale } from './game.ts';

/** A host that keeps the game under /games/flota/, frames it on its front page, and can publish a new release. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const files = sirv('dist');
    const host = { release: 1 };
    const server = createServer((request, response) => {
      request.url = request.url.replace(/^\/games\/flota\//, '/site/');
      if (request.url === '/site/sw.js') {
        response
          .setHeader('Content-Type', 'text/javascript')
          .end(`${readFileSync('dist/sw.js')}\n// ${host.release}`);
      } else if (request.url.startsWith('/site/')) {
        files(Object.assign(request, { url: request.url.slice(5) }), response);
      } else {
        response.setHeader('Content-Type', 'text/html');
        response.end(
          '<iframe src="/games/flota/?mode=classic&seed=harbour" width="360" height="600"></iframe>',
        );
      }
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    await use(Object.assign(host, { port: server.address().port }));
    server.close().closeAllConnections();
  },
});

test.use({
  serviceWorkers: 'allow',
  // Loopback counts as secure. Under a made-up name it does not, like an address on a LAN.
  launchOptions: { executablePath: findBrowser(), args: ['--host-resolver-rules=MAP flota.test 127.0.0.1'] },
});

test('after one visit to the menu it plays offline, and an update waits for the menu', async ({
  game,
  page,
  context,
  host,
}) => {
  const site = `http://127.0.0.1:${host.port}/games/flota/`;
  await page.goto(site);
  await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  const { manifest, errors } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, manifest.display, manifest.startUrl]).toEqual([[], 'kStandalone', site]);
  for (const { url } of manifest.icons)
    expect((await page.request.get(url)).headers()['content-type']).toBe('image/png');

  const link = `#${JSON.parse(readFileSync('tests/fixtures/v1/links.json', 'utf8')).at(-1).link}`;
  await context.setOffline(true);
  await page.goto(`${site}?mode=led&lang=ro`);
  await game.canvasReady();
  await page.goto(`${site}?mode=daily`);
  await game.press('Hint');
  await expect(game.status).toContainText('Try');
  await page.goto(`${site}${link}`);
  await expect(page.getByText(/hits, with/)).toBeVisible();
  await page.goto(`${site}?mode=classic&seed=harbour`);
  await game.press('Start battle');
  await game.fire('1 1');
  await game.expectPixels(game.cell('1 1'), isPale, 0.04);

  await context.setOffline(false);
  host.release++;
  await page.evaluate(async () => {
    window.isSamePage = true;
    await (await navigator.serviceWorker.ready).update();
  });
  await expect
    .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
    .toBe(true);
  await game.fire('1 2');
  await game.press('Menu');
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  await Promise.all([page.waitForEvent('load'), game.press('Update the game')]);
  await game.press('Continue Classic');
  await expect(game.log).toHaveCount(4);
});

test('it plays in a frame, from a sub-path, over plain http, and asks no other origin', async ({
  page,
  host,
}) => {
  const origins = new Set();
  page.on(
    'request',
    (request) => request.url().startsWith('data:') || origins.add(new URL(request.url()).origin),
  );
  await page.goto(`http://flota.test:${host.port}/`);
  expect(await page.evaluate(() => window.isSecureContext)).toBe(false);
  const game = new Game(page.frameLocator('iframe'));
  await game.canvasReady();
  await game.press('Start battle');
  await game.fire('1 1');
  await game.press('Save');
  await expect(game.button('Resume saved game')).toBeVisible();
  expect([...origins]).toEqual([`http://flota.test:${host.port}`]);
  await expect(game.page.locator('meta[http-equiv=Content-Security-Policy]')).toHaveAttribute(
    'content',
    /^default-src 'none'/,
  );
});

test('the miniflota command names a busy or impossible port', async ({ host }) => {
  const run = (port) => spawnSync('node', ['bin/miniflota.js', '--port', port], { encoding: 'utf8' });
  expect(run(String(host.port))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already in use'),
  });
  expect(run('eighty')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"eighty" is not a port'),
  });
});
