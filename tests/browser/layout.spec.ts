import { expect, isFiery, PHONE, SIZES, test, WITHOUT_WEBGL } from './game.ts';
import { MAIN_SCREENS, SCREENS, screenOpener } from './screens.ts';

test.use(WITHOUT_WEBGL);

/** A 1280×720 window at 300% and at 400%, the last beside a scroll bar. */
const ZOOMED = [
  { width: 426, height: 240 },
  { width: 305, height: 180 },
];
/** The smallest size of each layout, where a longer word causes trouble first. */
const TIGHTEST = [
  SIZES[0],
  { width: 568, height: 320 },
  { width: 720, height: 360 },
  { width: 900, height: 560 },
];
/** A small iPhone under Safari's bars. It fits, but is too short for cells of the full size. */
const SHORT = { width: 375, height: 553 };
const ROOMIER = [
  ...SIZES.slice(1),
  { width: 360, height: 640 },
  { width: 667, height: 375 },
  { width: 1280, height: 540 },
];
const ALL_SIZES = [...TIGHTEST, ...ROOMIER];
const SMALLEST_SIZES = [ZOOMED[1], ...TIGHTEST.toReversed()];

/** Changes the language as another tab would. Reloading each screen in each language takes far longer. */
async function setLanguage(page, language) {
  await page.evaluate((code) => {
    const key = 'miniflota:settings';
    const stored = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify({ ...stored, settings: { ...stored.settings, language: code } });
    dispatchEvent(new StorageEvent('storage', { key }));
  }, language);
  await page.waitForFunction((code) => document.documentElement.lang === code, language);
}

async function sweep(game, screens, sizesInEnglish, sizesTranslated) {
  const { page } = game;
  const open = await screenOpener(game);
  for (const [name, screen] of screens) {
    await open(screen);
    expect.soft(await game.axeFaults(), `axe on ${name}`).toEqual([]);
    // Each language starts at the size where the last one ended.
    for (const [lang, sizes] of Object.entries({
      en: [...sizesInEnglish, ...SMALLEST_SIZES],
      es: sizesTranslated.toReversed(),
      ro: sizesTranslated,
    })) {
      await setLanguage(page, lang);
      await page.evaluate(() => document.fonts.ready);
      for (const size of sizes) {
        await page.setViewportSize(size);
        const faults = await game.layoutFaults({ mayScroll: ZOOMED.includes(size) });
        expect.soft(faults, `${name} in ${lang} at ${size.width}×${size.height}`).toEqual([]);
      }
    }
  }
}

test('on the main screens, in any language, nothing is clipped, overlaps or is out of reach, and axe finds nothing', ({
  game,
}) => {
  test.slow();
  return sweep(game, MAIN_SCREENS, [], SMALLEST_SIZES.slice(-1));
});

test('on every screen and at every size, nothing is clipped, overlaps or is out of reach @long', ({ game }) =>
  sweep(game, Object.entries(SCREENS), [...ROOMIER, SHORT, ZOOMED[0]], SMALLEST_SIZES));

test('cells are large enough to aim at, at every size @long', async ({ game, page }) => {
  const open = await screenOpener(game);
  const thumb = ({ width, height }) => (Math.min(width, height) >= 360 ? 44 : 36);
  for (const [name, board, least] of [
    ['placement', 'Your fleet', thumb],
    ['battle', 'Enemy waters', thumb],
    ['daily', 'Enemy waters', thumb],
    ['battle, Arsenal', 'Enemy waters', thumb],
    ['mission', 'Enemy waters', thumb],
    ['battle, Salvo', 'Enemy waters', () => 26],
    ['battle, Salvo', 'Your fleet', () => 12],
    ['placement, 10×10', 'Your fleet', () => 26],
    ['battle, 10×10', 'Enemy waters', () => 26],
    ['battle, 10×10', 'Your fleet', () => 12],
  ]) {
    await page.setViewportSize(SIZES[0]);
    await open(SCREENS[name]);
    for (const size of ALL_SIZES) {
      await page.setViewportSize(size);
      const { width } = await game.cell('1 1', board).boundingBox();
      expect
        .soft(width, `${name}: ${board} at ${size.width}×${size.height}`)
        .toBeGreaterThanOrEqual(least(size));
    }
  }
});

test('the browser’s font size enlarges the game as far as it fits, and a dialog all the way @long', async ({
  game,
  page,
  context,
}) => {
  const sizeOf = (locator) =>
    locator.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  const open = await screenOpener(game);
  await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 28 } });
  for (const name of ['menu', 'placement', 'battle', 'results, best', 'LED board', 'Settings', 'commands']) {
    await open(SCREENS[name]);
    for (const size of SIZES) {
      await page.setViewportSize(size);
      expect.soft(await game.layoutFaults(), `${name} at ${size.width}×${size.height}`).toEqual([]);
    }
    expect(await sizeOf(page.locator('main'))).toBe(28);
  }
  await page.setViewportSize(PHONE);
  expect(await sizeOf(page.locator('main'))).toBeGreaterThan(18);
  expect(await sizeOf(game.dialog.getByText('Fire at row 3'))).toBeGreaterThan(26);
});

test('in forced colours every button has an outline, and a chosen one is marked @long', async ({
  game,
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  const open = await screenOpener(game);
  for (const name of [
    'menu',
    'placement',
    'rules',
    'battle, log',
    'review, every shot',
    'LED board, Inside',
  ]) {
    await open(SCREENS[name]);
    // The toy's buttons are drawn on the canvas, which keeps its colours.
    const looks = await page.locator('button:visible:not(.pcb *)').evaluateAll((buttons) =>
      buttons.map((button) => {
        const { borderTopWidth, backgroundColor } = getComputedStyle(button);
        const isChosen = button.ariaPressed === 'true' || button.ariaExpanded === 'true';
        return { name: button.ariaLabel ?? button.textContent, isChosen, borderTopWidth, backgroundColor };
      }),
    );
    expect(
      looks.filter(({ borderTopWidth }) => borderTopWidth === '0px'),
      name,
    ).toEqual([]);
    const plain = looks.filter(({ isChosen }) => !isChosen).map(({ backgroundColor }) => backgroundColor);
    const chosen = looks.filter(({ isChosen }) => isChosen);
    expect(chosen.length > 0, name).toBe(name !== 'menu');
    for (const { backgroundColor } of chosen) expect(plain, name).not.toContain(backgroundColor);
  }
});

test('under zoom the page scrolls, and the canvas stays aligned with its cells', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 180 });
  await game.startBattle('harbour');
  await game.fire('6 6');
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(200);
  await game.expectPixels(game.cell('6 6'), isFiery, 0.05);
  await game.cell('6 6').tap();
  await expect(game.alert.getByText('already fired')).toBeInViewport();
});

test.describe('at pixel ratio 3', () => {
  test.use({ deviceScaleFactor: 3 });

  test('the canvas has a pixel for every device pixel', async ({ game, page }) => {
    await game.open('?mode=classic');
    const canvas = page.locator('#stage canvas');
    expect(await canvas.evaluate(({ width, height }) => [width, height])).toEqual([1170, 1992]);
    expect(await canvas.boundingBox()).toEqual({ x: 0, y: 0, width: 390, height: 664 });
  });
});
