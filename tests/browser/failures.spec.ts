import { readdirSync, readFileSync } from 'node:fs';
import { LED_RULES } from '../../src/engine/led/led-board.ts';
import { SAILORS } from '../../src/modes/online/sailors.ts';
import { hiddenBy } from '../support/boards.ts';
import { expect, isFiery, isPale, test, WITHOUT_WEBGL } from './game.ts';
import { SCREENS, screenOpener } from './screens.ts';

test.use(WITHOUT_WEBGL);

const BATTLE = './?mode=classic&seed=harbour';
/** Compressed copies only matter to the server, and a browser loads only one format of a font or a sound. */
const FILES = readdirSync('dist', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.(?!br|gz|html|woff$|mp3)\w+$/.test(path));

const isFirst = (file) => /\/index-.*\.(js|css)$/.test(file);
const isOfGames = (file) => /\/(games|rolldown)-/.test(file);
const isPicture = (file) => /\/stage-/.test(file);
const isSound = (file) => /\/(sounds|effects|sea)-/.test(file);

/** Fails a file, in all its formats, as often as it is asked for. */
const fail = (context, file) =>
  context.route(`**/${file.replace(/-[\w-]{8}\.(woff2|webm)$/, '-*')}`, (route) => route.abort());

function expectOnlyLoadErrors(errors) {
  for (const error of errors.splice(0)) expect(error).toMatch(/Failed to load resource|fetching the script/);
}

function noteOtherParts() {
  const { register } = navigator.serviceWorker;
  navigator.serviceWorker.register = (...args) => {
    window.isInstalling = true;
    return register.apply(navigator.serviceWorker, args);
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    window.isHeard ||= this.buffer.duration > 1;
    start.apply(this, args);
  };
}

const isOfCampaign = (file) => /\/(campaign|voyage|es|ro|captain-\d|chart-\d|homecoming)-/.test(file);
const isOfLedBoard = (file) => /^firmware\/|\/(led|code-view|load-firmware|build-chunk)-/.test(file);
const isOfFriends = (file) =>
  new RegExp(
    `/(${SAILORS.join('|')}|reactions|replay-chunk|replay-screen|share-chunk|ending-text)-|push-worker`,
  ).test(file);
/** An English battle never asks for these, so failing them one at a time would only repeat one test. */
const isUnasked = (file) =>
  /\.(png|jpg|ico)$|\/(card|help|words|online|cadet|admiral)-|online\.json|-(thai|vietnamese)-/.test(file) ||
  isOfFriends(file) ||
  isOfCampaign(file) ||
  isOfLedBoard(file);
/** Among files that are used alike, the first is failed in every run, and the others only in the long run. */
const kindOf = (file) => file.match(/chakra|\.(svg|webm)$/)?.[0] ?? file;
const isFirstOfKind = (file) =>
  file === FILES.find((each) => !isUnasked(each) && kindOf(each) === kindOf(file));
const FAILURES = [...FILES.filter((file) => !isUnasked(file)).map((file) => [file]), FILES.filter(isUnasked)];

for (const [file, ...others] of FAILURES)
  test.describe(() => {
    // One missing file spoils the whole offline copy in the same way, and making it takes long.
    test.use({ serviceWorkers: /sw\.js|manifest/.test(file) ? 'allow' : 'block' });

    test(`without ${file.replace(/-[\w-]{8}\./, '.')}${others.length > 0 ? ` and ${others.length} more` : ''}, all else works`, {
      tag: isUnasked(file) || isFirstOfKind(file) ? [] : '@long',
    }, async ({ game, page, context, errors }) => {
      for (const each of [file, ...others]) await fail(context, each);
      await page.addInitScript(noteOtherParts);
      await page.goto(BATTLE);
      if (isFirst(file)) {
        await expect(page.getByText(/has not loaded/)).toBeVisible();
        await context.unrouteAll();
        await page.getByRole('link', { name: 'Try again' }).tap();
        await expect(game.button('Start battle')).toBeVisible();
      } else if (isOfGames(file)) {
        await expect(page.getByText('The games did not load.')).toBeVisible();
        await context.unrouteAll();
        await game.press('Retry');
        await game.press('Start battle');
        await game.fire('6 6');
        await game.expectCell('6 6', 'hit');
      } else {
        await (isPicture(file) || isSound(file)
          ? expect(game.button('Retry')).toBeVisible()
          : game.canvasReady());
        await game.press('Start battle');
        await game.fire('6 6');
        await expect(game.log).toHaveCount(2);
        await game.expectPixels(game.cell('6 6'), isFiery, 0.05);
        if (!isPicture(file)) await game.canvasReady();
        if (!isSound(file)) await page.waitForFunction(() => window.isHeard);
        await expect(game.button('Retry')).toHaveCount(Number(isPicture(file) || isSound(file)));
        await page.waitForFunction(() => window.isInstalling);
      }
      expectOnlyLoadErrors(errors);
    });
  });

test('a campaign that does not load says so, and Retry loads it', async ({ game, page, context, errors }) => {
  await fail(context, 'voyage-*');
  await page.goto('./?mode=campaign&mission=1');
  await expect(page.getByText('The campaign did not load')).toBeVisible();
  await context.unrouteAll();
  await game.press('Retry');
  await expect(game.button('Begin')).toBeVisible();
  expectOnlyLoadErrors(errors);
});

test('Classic fetches nothing of the LED board, which says so if it does not load', async ({
  game,
  page,
  context,
  errors,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname.slice(1)));
  await game.startBattle('harbour');
  await game.fire('1 1');
  expect(asked.filter(isOfLedBoard)).toEqual([]);

  for (const [file, query, message] of [
    ['led-*', '', 'The LED board did not load'],
    ['code-view-*', '&view=code', 'The games did not load'],
  ]) {
    await fail(context, file);
    await page.goto(`./?mode=led${query}`);
    await expect(page.getByText(message)).toBeVisible();
    await context.unrouteAll();
    await game.press('Retry');
    await expect(page.getByText(message)).toHaveCount(0);
    await expect(game.status).toHaveText(/^Choose a row/);
  }
  expectOnlyLoadErrors(errors);
});

for (const [name, shows] of [
  ['Classic', 'Start battle'],
  ['Campaign', 'Paints'],
  ['Friends', 'Close'],
])
  test(`${name}, pressed before the games have come, opens when they do`, async ({ game, page }) => {
    const held = [];
    await page.route('**/assets/games-*', (route) => held.push(route));
    await page.goto('./', { waitUntil: 'commit' });
    await game.press(name);
    await expect(page.getByText('Loading…')).toBeVisible();
    await expect.poll(() => held.length).toBe(2);
    for (const route of held) await route.continue();
    await expect(game.button(shows)).toBeVisible();
    await expect(page.getByText('Loading…')).toHaveCount(0);
  });

test('without the games, a dialog that cannot be drawn leaves no step in the history', async ({
  game,
  page,
  context,
  errors,
}) => {
  await context.route('**/assets/games-*.js', (route) => route.abort());
  await page.goto('./');
  await expect(page.getByText('The games did not load.')).toBeVisible();
  await game.press('Settings');
  await page.waitForFunction(() => !history.state?.isDialog);
  expectOnlyLoadErrors(errors);
});

test("the menu does not depend on the games' style sheet", async ({ game, page }) => {
  await (await screenOpener(game))({
    ...SCREENS['menu, many games'],
    query: 'mode=none',
    shows: '.notice p',
  });
  const styles = () =>
    page.locator('.page *').evaluateAll((all) =>
      all.flatMap((element) =>
        [null, '::before', '::after'].flatMap((part) => {
          const style = getComputedStyle(element, part);
          return [...style].map(
            (name) => `${element.className}${part} ${name}: ${style.getPropertyValue(name)}`,
          );
        }),
      ),
    );
  await page.evaluate(() => document.fonts.ready);
  const withGameStyles = new Set(await styles());
  await page.locator('link[href*="games-"][rel=stylesheet]').evaluate((link) => link.remove());
  expect((await styles()).filter((line) => !withGameStyles.has(line))).toEqual([]);
});

test('after the games have failed, only Retry loads them, so the address is never out of step', async ({
  game,
  page,
  context,
  errors,
}) => {
  await context.route('**/assets/games-*.css', (route) => route.abort());
  await page.goto('./?mode=led&seed=a');
  await expect(page.getByText('The games did not load.')).toBeVisible();
  await context.unrouteAll();
  for (const name of ['Classic', 'Retry']) await game.press(name);
  await expect(game.status).toHaveText(/^Choose a row/);
  expect(await page.evaluate(() => Object.values(localStorage).join())).not.toContain('"duel"');
  expectOnlyLoadErrors(errors);
});

test('Back cancels a press that waits for the games', async ({ game, page }) => {
  const held = [];
  await page.route('**/assets/games-*', (route) => held.push(route));
  await page.goto('./', { waitUntil: 'commit' });
  await game.press('Classic');
  await page.waitForFunction(() => history.state?.isDialog);
  await page.evaluate(() => history.back());
  await expect(page.getByText('Battleship on a night sea')).toBeVisible();
  await expect.poll(() => held.length).toBe(2);
  for (const route of held) await route.continue();
  await game.canvasReady();
  await game.press('Settings');
  await expect(game.dialog).toContainText('Language');
});

test('with a translation that never comes, the game starts in English', async ({ game, page }) => {
  await page.route('**/words-es-*', () => undefined);
  await page.goto(`${BATTLE}&lang=es`, { waitUntil: 'commit' });
  await expect(game.status).toHaveText(/^Place your fleet/);
});

test('a style sheet that comes after the script has run is waited for', async ({ game, page }) => {
  // Unlike WebKit, Chromium holds the script back, unless the sheet is for another medium.
  await page.route('**/?mode=*', async (route) => {
    const html = readFileSync('dist/index.html', 'utf8').replace('rel="stylesheet"', '$& media="print"');
    await route.fulfill({ contentType: 'text/html', body: html });
  });
  const sheet = page
    .waitForEvent('domcontentloaded')
    .then(() => page.locator('link[media]').evaluate((link) => link.removeAttribute('media')));
  await page.route('**/*.css', (route) => sheet.then(() => route.continue()));
  await page.goto(BATTLE);
  await expect(game.status).toHaveText(/^Place your fleet/);
});

test('the canvas is drawn even if the fonts never load', async ({ game, page }) => {
  await page.route('**/*.woff*', () => undefined);
  await page.goto(BATTLE, { waitUntil: 'commit' });
  await game.canvasReady();
});

test('with no canvas, both modes are played to the end on plain boards, and Retry brings it back', async ({
  game,
  page,
  errors,
}) => {
  await page.route('**/assets/stage-*', (route) => route.abort());
  await page.goto('./?mode=led&seed=a');
  await expect(game.button('Retry')).toBeVisible();
  const submarines = hiddenBy('a', LED_RULES).flat();
  await game.tapQuickly(
    submarines
      .join(' ')
      .split(' ')
      .map((button) => game.button(`Button ${button}`)),
  );
  await expect(game.status).toHaveText(/^Victory/);
  await game.expectPixels(
    game.cell(submarines[0], 'LED matrix'),
    (red, green) => red > 200 && green < 110,
    0.1,
  );

  await page.goto(BATTLE);
  await expect(game.button('Retry')).toBeVisible();
  await game.cell('1 1', 'Your fleet').tap();
  await game.expectPixels(game.cell('1 2', 'Your fleet'), (red) => red > 140, 0.5);
  await game.press('Start battle');
  await game.fire('1 1');
  await game.expectPixels(game.cell('1 1'), isPale, 0.025);
  for (const at of hiddenBy('harbour').flat()) await game.fire(at);
  await game.expectPixels(page.getByRole('img', { name: '3 of 3 stars' }), isFiery, 0.01);

  await page.unrouteAll();
  await game.press('Retry');
  await game.canvasReady();
  await expect(game.status).toHaveText(/^Victory/);
  expectOnlyLoadErrors(errors);
});

test('Retry asks first when the game lives only in this page', async ({ game, page, errors }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.route('**/assets/stage-*', (route) => route.abort());
  await page.goto(BATTLE);
  for (const name of ['Random', 'Retry', 'Cancel']) await game.press(name);
  expect(await game.cellsThatAre('ship', 'Your fleet')).toHaveLength(4);
  expectOnlyLoadErrors(errors);
});

const answering = (reply) => `postMessage('started'); onmessage = ({ data: { id } }) => { ${reply} };`;
const WORKERS = {
  'never arrives': () => undefined,
  'is silent': (route) => route.fulfill({ contentType: 'text/javascript', body: answering('') }),
  'rejects its calls': (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: answering(`postMessage({ id, type: 'HANDLER', name: 'throw', value: { value: 'no' } })`),
    }),
};
for (const [fault, serve] of Object.entries(WORKERS)) {
  test(`when the worker ${fault}, the computer still moves`, async ({ game, context }) => {
    await context.route('**/analysis.worker*', serve);
    await game.startBattle('harbour');
    for (const at of ['1 1', '1 2']) await game.fire(at);
    await expect(game.log).toHaveCount(4);
    await expect(game.button('Retry')).toHaveCount(0);
  });
}

test('the status says so when the computer is thinking', async ({ game, context }) => {
  await context.route('**/analysis*', () => undefined);
  await game.startBattle('harbour');
  await game.cell('1 1').tap();
  await expect(game.status).toHaveText("Enemy's turn. Thinking…");
});

test('with no engine at all the game says so, and goes on by itself once there is one', async ({
  game,
  context,
  errors,
}) => {
  await context.route('**/analysis*', (route) => route.abort());
  await game.startBattle('harbour');
  await game.cell('1 1').tap();
  await expect(game.status).toHaveText("Enemy's turn");
  await expect(game.page.getByText('The computer did not load')).toBeVisible();
  await context.unrouteAll();
  await expect(game.log).toHaveCount(2);
  await expect(game.status).toHaveText('Your turn');
  await expect(game.button('Retry')).toHaveCount(0);
  expectOnlyLoadErrors(errors);
});

const OLD_BROWSERS = {
  'container units': () => Object.assign(CSS, { supports: (_, value) => !/cq/.test(value) }),
  'copying array methods': () => delete Array.prototype.with,
};
for (const [feature, lack] of Object.entries(OLD_BROWSERS)) {
  test(`a browser without ${feature} is told what it needs`, async ({ page }) => {
    await page.addInitScript(lack);
    await page.goto(BATTLE);
    await expect(page.locator('body')).toHaveText(/^\s*This browser is too old.*iOS 16/);
  });
}

test('no style sheet has a query that Safari 16.0 cannot read', () => {
  const sheets = FILES.filter((file) => file.endsWith('.css'));
  const css = sheets.map((file) => readFileSync(`dist/${file}`, 'utf8')).join();
  const queries = css.match(/@media[^{]*/g);
  expect(queries.join()).toContain('aspect-ratio');
  expect(queries.filter((query) => /[<>]|\bor\b|\bnot\b|\(--|ratio:[\d.]+\)/.test(query))).toEqual([]);
  expect(css).not.toMatch(/color-mix|light-dark|:has\(|&/);
});
