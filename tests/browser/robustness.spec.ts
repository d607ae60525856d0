import { findBrowser } from '../../tools/setup/find-browser.ts';
import { expect, Game, isFiery, isPale, test } from './game.ts';
import { monkey } from './monkey.ts';

const isSea = (red, _, blue) => blue > red + 30 && red < 150;

test('a short run of the monkey breaks nothing', async ({ page }) => {
  const { screens } = await monkey(page, 'quick', 120);
  expect(screens.length).toBeGreaterThan(1);
});

test('a layout that comes back draws no texture again', async ({ game, page }) => {
  await page.addInitScript(() => {
    const { createTexture } = WebGLRenderingContext.prototype;
    window.textureCount = 0;
    WebGLRenderingContext.prototype.createTexture = function () {
      window.textureCount++;
      return createTexture.call(this);
    };
  });
  await game.startBattle('harbour');
  await game.fire('6 6');
  const texturesAfterPressingType = async () => {
    const { y } = await game.cell('6 6').boundingBox();
    await game.press('Type');
    await expect.poll(async () => (await game.cell('6 6').boundingBox()).y).not.toBe(y);
    await game.expectPixels(game.cell('6 6'), isFiery, 0.05);
    return page.evaluate(() => window.textureCount);
  };
  await texturesAfterPressingType();
  const textureCount = await texturesAfterPressingType();
  expect([await texturesAfterPressingType(), await texturesAfterPressingType()]).toEqual([
    textureCount,
    textureCount,
  ]);
});

test('a lost WebGL context leaves plain boards and a retry, and recovers in mid-game', async ({
  game,
  page,
}) => {
  await game.startBattle('harbour');
  await game.fire('1 1');
  const context = await page.locator('#stage canvas').evaluateHandle((canvas) => {
    const extension = canvas.getContext('webgl').getExtension('WEBGL_lose_context');
    extension.loseContext();
    return extension;
  });
  await expect(game.button('Retry')).toBeVisible();
  await game.fire('6 6');
  const expectBoard = async () => {
    await game.expectPixels(game.cell('6 6'), isFiery, 0.05);
    await game.expectPixels(game.cell('1 1'), isPale, 0.025);
    await game.expectPixels(game.cell('4 4'), isSea, 0.9);
  };
  await expectBoard();
  await context.evaluate((extension) => extension.restoreContext());
  await game.canvasReady();
  await expect(game.button('Retry')).toHaveCount(0);
  await expectBoard();
});

test('without WebGL or vibration, the game plays and is drawn all the same @long', async ({
  playwright,
  baseURL,
}) => {
  const browser = await playwright.chromium.launch({
    executablePath: findBrowser(),
    args: ['--disable-3d-apis'],
  });
  const game = new Game(await browser.newPage({ baseURL, reducedMotion: 'no-preference' }));
  const errors = [];
  game.page.on('pageerror', (error) => errors.push(error));
  game.page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await game.page.addInitScript(() => delete Navigator.prototype.vibrate);
  await game.startBattle('harbour');
  expect(
    await game.page.locator('#stage canvas').evaluate((canvas) => Boolean(canvas.getContext('2d'))),
  ).toBe(true);
  for (const at of ['1 1', '3 2', '6 6']) await game.fire(at);
  await game.expectPixels(game.cell('6 6'), isFiery, 0.05);
  await game.expectPixels(game.cell('1 1'), isPale, 0.025);
  expect(await game.share(game.cell('2 2'), isSea)).toBeGreaterThan(0.8);
  expect(errors).toEqual([]);
  await browser.close();
});
