import { hiddenBy } from '../support/boards.ts';
import { DESKTOP, expect, test, WITHOUT_WEBGL } from './game.ts';
import { storedGame } from './local-storage.ts';

test.use(WITHOUT_WEBGL);

/** Presses keys given as `character@code`, which Playwright's own American keyboard cannot. */
async function pressKeys(page, keys) {
  const keyboard = await page.context().newCDPSession(page);
  for (const [key, code, shift] of keys.split(' ').map((each) => each.replace(/^_@/, ' @').split('@'))) {
    const event = { key, code, modifiers: shift ? 8 : 0 };
    await keyboard.send('Input.dispatchKeyEvent', { ...event, type: 'keyDown', text: key });
    await keyboard.send('Input.dispatchKeyEvent', { ...event, type: 'keyUp' });
  }
  await page.keyboard.press('Enter');
}

/** Types with the page's clock stopped, so that no pause of a slow machine splits the word. */
async function typeWord(page, word) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await page.keyboard.type(`${word}\n`);
  await page.clock.resume();
}

test.beforeEach(({ page }) => page.clock.install());

test('a word typed over the board or a button goes whole to the command box', async ({ game, page }) => {
  await game.startBattle('harbour');
  for (const focused of [game.cell('1 1'), game.button('Hint')]) {
    await focused.focus();
    await typeWord(page, 'help');
    await expect(game.dialog).toContainText('Fire at row 3');
    await game.press('Close');
  }
  await game.cell('1 1').focus();
  await typeWord(page, 'save');
  await expect(game.button('Resume saved game')).toContainText('0 shots');

  await game.press('Resume saved game');
  expect((await storedGame(page)).moves.map(([, type]) => type)).toEqual(['place', 'place']);
  await expect(game.cell('1 1')).toBeFocused();
  await page.keyboard.press('h');
  await expect(game.status).toContainText('Try');
  await page.keyboard.press('x');
  await page.keyboard.press('Escape');
  await expect(game.cell('1 1')).toBeFocused();
});

test('100 typed over the LED board saves it, with no row chosen and no attempt spent', async ({
  game,
  page,
}) => {
  await game.open('?mode=led&seed=a');
  await game.cell('2 2', 'LED matrix').focus();
  await typeWord(page, '35');
  await typeWord(page, '100');
  await game.press('Continue');
  await expect(game.status).toHaveText(/^Choose a row/);
  await expect(game.log).toHaveText([/^You: 3 5/]);
});

test('digits and shortcuts work on French, Arabic and Russian keyboards', async ({ game, page }) => {
  await page.setViewportSize(DESKTOP);
  await game.startBattle('harbour');
  for (const [at, keys] of [
    ['2 5', 'é@Digit2 _@Space (@Digit5'],
    ['3 5', '3@Digit3@shift -@Digit6 5@Digit5@shift'],
    ['2 6', '٢@Digit2 _@Space ٦@Digit6'],
  ]) {
    await game.cell('1 1').focus();
    await game.fire(at, () => pressKeys(page, keys));
  }
  await game.fire('4 7', () => game.type('۴ ۷'));
  await game.cell('1 1').focus();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await pressKeys(page, 'р@KeyH');
  await page.clock.resume();
  await expect(game.status).toContainText('Try');
  await expect(game.log).toHaveCount(8);

  await game.open('?mode=led&seed=a');
  await pressKeys(page, '"@Digit3 (@Digit5');
  await expect(game.log).toHaveText([/^You: 3 5/]);
});

test('the box has a full keyboard, and suggests only what works', async ({ game, page }) => {
  await game.startBattle('harbour');
  await game.type(...hiddenBy('harbour').flat());
  expect(await game.command.evaluate((field) => field.inputMode)).toBe('');
  await page.setViewportSize(DESKTOP);
  await expect(game.command).toHaveAttribute('placeholder', 'Type rematch, or help');
  await game.type('rematch');
  await expect(game.status).toHaveText(/^Place your fleet/);
});
