import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { LED_RULES } from '../../src/engine/led/led-board.ts';

import { hiddenBy } from '../support/boards.ts';
import { test as base, expect, Game, isFiery, isPale, WITHOUT_WEBGL } from './game.ts';

/**
 * A host that serves the game under /games/flota/ and frames it on its front page. It disables the HTTP
 * cache, which would hide a gap in the offline copy. A test can stop it or publish a new release.
 */
const test = base.extend({
  host: async ({ baseURL }, use) => {
    const host = { isUpdated: false, sandbox: '', asked: [] };
    // The next release renames every script, so installing it deletes all of this release's scripts.
    const renamed = (text) =>
      host.isUpdated ? text.replace(/(-[\w-]{8})\.js/g, '$1.next.js').replace(/revision:"/g, '$&next') : text;
    const server = createServer(async (request, response) => {
      const [, slash, path] = /^\/games\/flota(\/?)([^?]*)/.exec(request.url) ?? [];
      host.asked.push(path);
      response.setHeader('Cache-Control', 'no-store');
      if (host.removesSlash && slash && !path)
        return response.writeHead(301, { Location: '/games/flota' }).end();
      if (path === undefined) {
        response.setHeader('Content-Type', 'text/html');
        return response.end(
          `<iframe ${host.sandbox} src="/games/flota/?mode=classic&seed=harbour" width="360" height="600"></iframe>`,
        );
      }
      if (host.isUpdated && /^assets.*(?<!\.next)\.js$/.test(path)) return response.writeHead(404).end();
      const file = await fetch(baseURL + path.replace('.next', ''));
      const type = file.headers.get('Content-Type');
      const body = /javascript|html/.test(type)
        ? renamed(await file.text())
        : Buffer.from(await file.arrayBuffer());
      response.writeHead(file.status, { 'Content-Type': type }).end(body);
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const { port } = server.address();
    const stop = () => server.close().closeAllConnections();
    await use(Object.assign(host, { port, site: `http://127.0.0.1:${port}/games/flota/`, stop }));
    stop();
  },
});

test.use({
  serviceWorkers: 'allow',
  // Loopback counts as a secure origin. A made-up host name does not, just like an address on a LAN.
  launchOptions: {
    ...WITHOUT_WEBGL.launchOptions,
    args: [...WITHOUT_WEBGL.launchOptions.args, '--host-resolver-rules=MAP flota.test 127.0.0.1'],
  },
});

async function install(page, { site }) {
  await page.goto(site);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Plays a whole game of each kind by touch from the menu, and checks the canvas. */
async function playBoth(game, { site }) {
  const { page } = game;
  await page.goto(`${site}?mode=classic&seed=harbour`);
  await game.canvasReady();
  await game.press('Start battle');
  await game.fire('1 1');
  await game.expectPixels(game.cell('1 1'), isPale, 0.025);
  for (const at of hiddenBy('harbour').flat()) await game.fire(at);
  await game.expectPixels(page.getByRole('img', { name: '3 of 3 stars' }), isFiery, 0.1);

  await page.goto(`${site}?mode=led&seed=a`);
  await game.canvasReady();
  const presses = hiddenBy('a', LED_RULES).flat().join(' ').split(' ');
  await game.tapQuickly(presses.map((button) => game.button(`Button ${button}`)));
  await expect(game.status).toHaveText(/^Victory/);
  await game.expectPixels(
    page.getByLabel('Status LED: blue'),
    (red, _, blue) => blue > 200 && red < 110,
    0.1,
  );
  await expect(page.locator('.outage')).toBeEmpty();
}

test('both modes can be played to the end @long', ({ game, host }) => playBoth(game, host));

test('both modes can be played to the end with the server gone @long', async ({ game, page, host }) => {
  await install(page, host);
  host.stop();
  await playBoth(game, host);
});

test('one visit to the menu is enough to install it, with nothing of online play, and offline no file is missing', async ({
  game,
  page,
  context,
  host,
}) => {
  await install(page, host);
  // An English page never asks for Romanian, so that request was the service worker's.
  expect(host.asked.join()).toContain('words-ro');
  expect(host.asked.join()).not.toContain('online');
  const { manifest, errors } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, manifest.display, manifest.startUrl]).toEqual([[], 'kStandalone', host.site]);
  for (const { url } of manifest.icons)
    expect((await page.request.get(url)).headers()['content-type']).toBe('image/png');

  // A file that fails to load is a console error, which fails the test.
  host.stop();
  await page.goto(`${host.site}?mode=led&lang=ro`);
  await game.canvasReady();
  for (const name of ['Mai mult', 'Cum se joacă']) await game.press(name);
  await page.evaluate(() => document.fonts.ready);
  expect(
    await page.evaluate(() => [...document.fonts].filter(({ status }) => status === 'error').length),
  ).toBe(0);
  await page.goto(`${host.site}?mode=led&view=code&lang=en`);
  await expect(page.getByText('static void play')).toBeVisible();
  await page.goto(`${host.site}?mode=build`);
  await expect(page.getByRole('article')).toBeVisible();
  const files = await page.getByRole('link', { name: /^(Firmware|C source|Schematic|Parts)/ }).all();
  expect(
    await Promise.all(files.map((link) => link.evaluate(async ({ href }) => (await fetch(href)).ok))),
  ).toEqual(Array(4).fill(true));
  await page.goto(`${host.site}?mode=campaign&mission=1&lang=es`);
  await game.press('Zarpar');
  await expect(page.getByText('Primer disparo')).toBeVisible();
  await page.goto(`${host.site}?mode=daily&lang=en`);
  await game.canvasReady();
  await game.press('Hint');
  await expect(game.status).toContainText('Try');
  await page.goto(
    `${host.site}#${JSON.parse(readFileSync('tests/fixtures/v1/links.json', 'utf8')).at(-1).link}`,
  );
  for (const name of ['Review', 'Every shot']) await game.press(name);
  await expect(page.getByText(/Shot 1, row/)).toBeVisible();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

test('an update waits for the menu, and another tab plays on although its files are gone @long', async ({
  game,
  page,
  context,
  host,
}) => {
  await install(page, host);
  const other = new Game(await context.newPage());
  const fetched = ['worker', 'response'].map((event) =>
    other.page.waitForEvent(event, (each) => each.url().includes('analysis')),
  );
  await other.page.goto(`${host.site}?mode=classic&seed=harbour`);
  await Promise.all([...fetched, other.page.waitForResponse(/sea-.*webm/)]);

  await game.press('LED board');
  host.isUpdated = true;
  await page.evaluate(async () => {
    window.isSamePage = true;
    await (await navigator.serviceWorker.ready).update();
  });
  await expect
    .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
    .toBe(true);
  await game.cell('1 2', 'LED matrix').tap();
  await game.press('Menu');
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  await Promise.all([page.waitForEvent('load'), game.press('Update the game')]);
  await expect(page.locator('script[src*=".next"]')).toHaveCount(1);
  await game.press('Continue LED board');
  await expect(game.log).toHaveCount(1);

  await other.press('Start battle');
  await other.fire('1 1');
  await expect(other.log).toHaveCount(2);
});

for (const [visitor, visit] of Object.entries({
  'with an offline copy': async ({ page }, host) => {
    await install(page, host);
    await page.goto('about:blank');
    host.isUpdated = true;
    await page.goto(`${host.site}?join=K7M4TQ`);
    return page.getByText('Finding the game');
  },
  'with a tab left open over plain http': async (game, host) => {
    const sound = game.page.waitForResponse(/sea-.*webm/);
    await game.page.goto(host.site.replace('127.0.0.1', 'flota.test'));
    await sound;
    host.isUpdated = true;
    for (const name of ['Friends', 'Play online']) await game.press(name);
    return game.button('Invite');
  },
}))
  test(`after an upgrade, a returning visitor ${visitor} gets online play @long`, async ({
    game,
    page,
    host,
    errors,
  }) => {
    await page.routeWebSocket(/socket/, () => 'no answer');
    await expect(await visit(game, host)).toBeVisible();
    await expect(page.locator('script[src*=".next"]')).toHaveCount(1);
    expect(errors.splice(0).filter((error) => !error.includes('404'))).toEqual([]);
  });

test('a sandboxed frame plays if it has its own origin, and otherwise says that it has not loaded', async ({
  page,
  host,
  errors,
}) => {
  host.sandbox = 'sandbox="allow-scripts"';
  await page.goto(`http://flota.test:${host.port}/`);
  await expect(page.frameLocator('iframe').getByText('has not loaded')).toBeVisible();
  expect(errors.splice(0).join()).toContain('CORS');

  host.sandbox = 'sandbox="allow-scripts allow-same-origin"';
  await page.goto(`http://flota.test:${host.port}/`);
  const game = new Game(page.frameLocator('iframe'));
  await game.press('Start battle');
  await game.fire('1 1');
  await game.canvasReady();
});

test('the game plays in a frame, from a sub-path, over plain http, and requests no other origin', async ({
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

test('an address without its final slash leads to the game that it asks for', async ({
  game,
  page,
  host,
  errors,
}) => {
  await page.goto(`${host.site.slice(0, -1)}?mode=led&lang=es#mf1x05`, { waitUntil: 'commit' });
  await expect(game.alert).toContainText('enlace');
  await expect(page).toHaveURL(`${host.site}?lang=es`);
  // The first try asks for the game's files beside its folder.
  expect(errors.splice(0).join()).toContain('MIME type');
});

test('on a host that removes the final slash, the page stops trying, and Try again stays with the game', async ({
  page,
  host,
  errors,
}) => {
  host.removesSlash = true;
  const pagesAsked = () => host.asked.filter((path) => path === '').length;
  await page.goto(host.site);
  await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name: 'Try again' }).tap()]);
  expect([page.url(), pagesAsked()]).toEqual([host.site.slice(0, -1), 4]);
  expect(errors.splice(0).join()).toContain('MIME type');
});

// The headless shell never asks for this file, so only a full browser would miss it in the other tests.
test('the site has the icon that browsers ask for unprompted', async ({ baseURL }) => {
  const { status, headers } = await fetch(`${baseURL}favicon.ico`);
  expect([status, headers.get('Content-Type')]).toEqual([200, expect.stringMatching(/^image/)]);
});

test('the build is served compressed', async ({ baseURL }) => {
  const [script] = /assets\/index-.*?js/.exec(await (await fetch(baseURL)).text());
  for (const encoding of ['br', 'gzip']) {
    const { headers } = await fetch(baseURL + script, { headers: { 'Accept-Encoding': encoding } });
    expect(headers.get('Content-Encoding')).toBe(encoding);
  }
});

test('the miniflota command names a busy or impossible port', async ({ host }) => {
  const run = (port) =>
    spawnSync('node', ['bin/miniflota.js', '--port', port, '--data', 'test-results/unused'], {
      encoding: 'utf8',
    });
  expect(run(String(host.port))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already in use'),
  });
  expect(run('eighty')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"eighty" is not a port'),
  });
});
