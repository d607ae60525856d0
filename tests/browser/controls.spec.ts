import en from '../../src/i18n/en/index.ts';
import es from '../../src/i18n/es/index.ts';
import ro from '../../src/i18n/ro/index.ts';
import { DESKTOP, expect, PHONE, test, WITHOUT_WEBGL } from './game.ts';
import { LONG_NAMES, SCREENS, screenOpener } from './screens.ts';

test.use(WITHOUT_WEBGL);

const ROLES = [
  'button',
  'link',
  'checkbox',
  'radio',
  'switch',
  'tab',
  'slider',
  'combobox',
  'textbox',
  'grid',
];
/** Matches those roles by tag or attribute. Querying the accessibility tree takes twice as long. */
const CONTROL = `:is(a[href], button, input, select, textarea, summary, ${ROLES.map((role) => `[role=${role}]`)}):visible`;
/** In any language, since a control may change it. */
const labelled = (action) =>
  [en, es, ro].map(({ actions }) => `button[aria-label="${actions[action]}"]:visible`).join();

const topLayer = (page) => page.locator('dialog[open], body:not(:has(dialog[open]))');

/**
 * A key for each visible control. Controls share a key if they differ only in their numbers, in a player's name or in
 * the avatar that was drawn, or belong to the frame that all variants of a screen share.
 */
function controlsOf(page) {
  return topLayer(page)
    .locator(CONTROL)
    .evaluateAll((controls, names) => {
      const place =
        document.querySelector('dialog[open] h2')?.textContent ?? document.querySelector('main').className;
      const nameOf = (control) => control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;
      const placeOf = (control) =>
        control.closest('.bar, .command') ? place.split(' ', 3).join(' ') : place;
      const player = new RegExp(`(${names.join('|')})( \\(\\d+\\))?`, 'g');
      const generalised = (name) =>
        name
          .replace(player, '@')
          .replace(/\d+/g, '#')
          .replace(/(Your avatar):.*/, '$1');
      return controls.map((control) => generalised(`${placeOf(control)}: ${nameOf(control)}`));
    }, LONG_NAMES);
}

async function press(game, key, timeout = 30_000) {
  await expect.poll(() => controlsOf(game.page), { intervals: [20], timeout }).toContain(key);
  const control = topLayer(game.page)
    .locator(CONTROL)
    .nth((await controlsOf(game.page)).indexOf(key));
  const [isGrid, isFile, isIdle, chosen] = await control.evaluate(
    (each) => [each.role === 'grid', each.type === 'file', each.ariaDisabled, each.selectedIndex],
    undefined,
    { timeout },
  );
  // A file input is hidden, and a finger presses the label around it.
  const target = isFile
    ? control.locator('..')
    : isGrid
      ? control.locator('[role=gridcell]').last()
      : control;
  await target.tap({
    force: isIdle === 'true',
    timeout,
  });
  if (chosen !== undefined) {
    // A select opens a native list, which takes no simulated touch.
    await control.blur();
    await control.selectOption({ index: chosen === 0 ? 1 : 0 });
  }
  await game.settled();
}

/** By touch alone, returns to the screen that had these controls, or else to the menu. */
async function getBack({ page }, controls) {
  const exits = [labelled('close'), '[aria-expanded=true]', labelled('menu')].map((exit) =>
    topLayer(page).locator(exit),
  );
  await expect(async () => {
    for (const exit of exits) {
      if (String(await controlsOf(page)) === String(controls)) return;
      if ((await exit.count()) > 0) await exit.first().tap({ timeout: 5000 });
    }
    expect((await controlsOf(page))[0]).toMatch(/^screen menu/);
  }).toPass({ intervals: [0], timeout: 30_000 });
}

/** With `explores`, the screens that the presses lead to are tested too. */
async function crawl(game, screens, { explores }) {
  const { page } = game;
  page.on('filechooser', () => undefined);
  const open = await screenOpener(game);
  /** A route to each control, by key. The map grows as presses lead to controls that no listed screen has. */
  const ways = new Map();
  const lookAround = async (screen, path) => {
    // A loading screen gives way by itself, so there is no route back to its controls.
    await page.locator('main:not(.loading)').waitFor();
    const controls = await controlsOf(page);
    const start = { screen, path, controls };
    // In a room, the notice about a tournament's game comes whenever the page next polls.
    for (const key of controls)
      if (!ways.has(key) && !/^screen room.*: Open$/.test(key)) ways.set(key, start);
  };
  for (const screen of screens) {
    await open(screen);
    await lookAround(screen, []);
  }
  const listed = ways.size;

  /** Avoids loading the screen again. Leftovers of an earlier press may interfere, so only a pass counts. */
  const passesInPlace = async (key, { controls }) => {
    if (String(await controlsOf(page)) !== String(controls)) return false;
    await press(game, key, 1500);
    const isAsExpected =
      (await game.layoutFaults()).length === 0 &&
      (!explores || (await controlsOf(page)).every((each) => ways.has(each)));
    if (isAsExpected) await getBack(game, controls);
    return isAsExpected;
  };
  for (const [key, start] of ways) {
    if (await passesInPlace(key, start).catch(() => false)) continue;
    await test.step(key, async () => {
      const { screen, path, controls } = start;
      await open(screen);
      for (const step of [...path, key]) await press(game, step);
      await expect.poll(() => game.layoutFaults(), key).toEqual([]);
      if (explores && (await page.locator('html').getAttribute('lang')) === 'en')
        await lookAround(screen, [...path, key]);
      await getBack(game, controls);
    });
  }
  expect([...ways.keys()]).toEqual(
    expect.arrayContaining(['screen game battle: More', 'Settings: Effects volume']),
  );
  if (explores) expect(ways.size).toBeGreaterThan(listed);
}

const BUSIEST = ['Settings', 'battle'];

test('every control on the busiest screens can be pressed by touch, covers no other, and has a way back', ({
  game,
}) =>
  crawl(
    game,
    BUSIEST.map((name) => SCREENS[name]),
    { explores: false },
  ));

test('every control on every screen can be pressed by touch @long', ({ game }) =>
  crawl(game, Object.values(SCREENS), { explores: true }));

test('Back closes any dialog, and leaves the screen under it as it was', async ({ game, page }) => {
  const open = await screenOpener(game);
  for (const name of [
    'Settings',
    'start over',
    'change the rules',
    'commands',
    'replace the saved game',
    'share',
  ]) {
    await open(SCREENS[name]);
    await expect(game.dialog).toBeVisible();
    const [address, screen] = [page.url(), await page.locator('main').elementHandle()];
    await page.goBack();
    await expect(game.dialog).toHaveCount(0);
    expect([page.url(), await screen.evaluate((main) => main.isConnected)], name).toEqual([address, true]);
  }
});

test('a dialog leaves nothing in the history, however it ends', async ({ game, page }) => {
  const depth = () => page.evaluate(() => navigation.currentEntry.index);
  await page.goto('./?mode=led&seed=a');
  await game.type('3 5');
  const inGame = await depth();
  for (const end of [() => game.press('Close'), () => page.reload(), () => game.press('New game')]) {
    await game.press('Reset');
    await expect.poll(depth).toBe(inGame + 1);
    await end();
    await expect.poll(depth).toBe(inGame);
  }
  await page.evaluate(() => navigation.forward().finished.catch(() => 'undone at once'));
  await expect.poll(depth).toBe(inGame);
  await expect(page.getByLabel('Attempts left')).toHaveText('19');
  await page.goBack();
  await expect(game.button('Classic')).toBeVisible();
});

test('cancelling the file picker leaves Settings open', async ({ game, page }) => {
  await page.goto('./');
  await game.press('Settings');
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), game.press('Import')]);
  await picker.element().dispatchEvent('cancel', { bubbles: true });
  await page.getByLabel('Shapes on LEDs').tap();
  await expect(page.getByLabel('Shapes on LEDs')).toBeChecked();
});

test('the log, focused by Tab, is readable and hides no board, status or button', async ({ game, page }) => {
  const open = await screenOpener(game);
  const log = page.getByRole('log');
  for (const name of ['battle', 'daily', 'results, best', 'LED board']) {
    await open(SCREENS[name]);
    await page.keyboard.press('Tab');
    await log.focus();
    for (const size of [PHONE, DESKTOP, { width: 1280, height: 540 }]) {
      await page.setViewportSize(size);
      const covered = await log.evaluate((element) => {
        const box = element.getBoundingClientRect();
        return [...document.querySelectorAll('[role=grid], [role=status], button')]
          .map((part) => [part.ariaLabel, part.getBoundingClientRect()])
          .filter(
            ([, { left, right, top, bottom }]) =>
              left < box.right && right > box.left && top < box.bottom && bottom > box.top,
          )
          .map(([label]) => label);
      });
      expect(covered, `${name} at ${size.width}×${size.height}`).toEqual([]);
      expect((await log.boundingBox()).height).toBeGreaterThan(60);
    }
  }
});
