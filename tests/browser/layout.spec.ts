import { hiddenBy } from '../support/boards.ts';
import { expect, SCREENS, test } from './game.ts';

const ALL_SCREENS = [
  ...SCREENS,
  { width: 360, height: 640 },
  { width: 568, height: 320 },
  { width: 390, height: 844 },
];

async function expectFits(game, check) {
  await expect(game.page.locator('main')).toBeVisible();
  for (const screen of ALL_SCREENS) {
    await game.page.setViewportSize(screen);
    expect.soft(await game.layoutFaults(), JSON.stringify(screen)).toEqual([]);
    await check?.(screen);
  }
}

test('every classic screen fits every size, with cells large enough to aim at', async ({ game }) => {
  const aimsWell =
    (board) =>
    async ({ width, height }) => {
      const cell = await game.cell('1 1', board).boundingBox();
      expect
        .soft(cell.width, `${board} at ${width}`)
        .toBeGreaterThanOrEqual(Math.min(width, height) >= 360 ? 44 : 36);
    };
  await game.open();
  await expectFits(game);
  await game.open('?mode=classic&seed=a');
  await expectFits(game, aimsWell('Your fleet'));
  await game.press('Start battle');
  await expectFits(game, aimsWell('Enemy waters'));
  await game.tapQuickly(
    hiddenBy('a')
      .flat()
      .map((at) => game.cell(at)),
  );
  await expect(game.button('Rematch')).toBeVisible();
  await expectFits(game);
  await game.press('Review');
  await expectFits(game);
});

test('both 10×10 boards and a solo hunt fit every size', async ({ game, page }) => {
  const isLargeEnough =
    (least) =>
    async ({ width }) => {
      for (const [board, pixels] of Object.entries(least)) {
        expect
          .soft((await game.cell('1 1', board).boundingBox()).width, `${board} at ${width}`)
          .toBeGreaterThanOrEqual(pixels);
      }
    };
  await page.goto('./?mode=classic&rules=sea&seed=a');
  await expectFits(game, isLargeEnough({ 'Your fleet': 26 }));
  await game.press('Start battle');
  await expectFits(game, isLargeEnough({ 'Enemy waters': 26, 'Your fleet': 12 }));
  await page.goto('./?mode=daily');
  await expectFits(game, isLargeEnough({ 'Enemy waters': 36 }));
});

test('the LED board fits every size, with the Inside view too', async ({ game }) => {
  await game.open('?mode=led');
  await expectFits(game);
  await game.press('Inside');
  await expectFits(game);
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
