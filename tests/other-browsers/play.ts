// Plays both modes where the browser tests do not: in Firefox, in WebKit, and in Chromium without WebGL.
// Arguments, all optional: the built site, the folder for screenshots, and the browsers to use.
import { LED_RULES } from '../../src/engine/led/led-board.ts';
import { expect } from '../../tools/browsers/expect.ts';
import { fail, run } from '../../tools/browsers/run.ts';
import { Game, isBlue, isFiery, isRed, MATRIX } from '../browser/game.ts';
import { hiddenBy, waterOf } from '../support/boards.ts';

const SEED = 'harbour';
/** The results count up their score and stars first. */
const COUNTING_MS = 2500;
const isDeepBlue = (red, _, blue) => blue > 40 && blue > red * 2;

async function showMenu(game, photograph) {
  await game.open('?lang=en');
  await expect(game.button('Classic')).toHaveCount(1);
  await photograph('1-menu');
}

async function playClassic(game, photograph) {
  const [[bow, stern], [boat], [last]] = hiddenBy(SEED);
  const [water] = waterOf(SEED);
  await game.open(`?lang=en&mode=classic&seed=${SEED}`);
  await expect(game.status).toHaveText(/^Place your fleet/);
  await game.press('Random');
  await photograph('2-placement');
  // Without WebGL the waves are blended over the water, and a blend that fails leaves it grey.
  await game.expectPixels(game.grid('Your fleet'), isDeepBlue, 0.5);
  await game.press('Start battle');
  await expect(game.status).toHaveText(/^Your turn/);

  await game.fire(water);
  await game.expectCell(water, 'water');
  await game.fire(bow);
  await game.expectCell(bow, 'hit');
  await game.expectPixels(game.cell(bow), isFiery, 0.02);
  await photograph('3-hit', 0);
  await game.fire(stern, async () => {
    await game.cell(stern).tap();
    await game.expectCell(stern, 'sunk');
    await photograph('4-sinking', 0);
  });
  await game.fire(boat);
  await game.expectCell(boat, 'sunk');
  await game.cell(last).tap();
  await expect(game.status).toHaveText(/^Victory/);
  await expect(game.button('Review')).toHaveCount(1);
  await photograph('5-victory', COUNTING_MS);

  await game.press('Review');
  await expect(game.status).toHaveText(/^Review/);
  for (const name of ['Every shot', 'Previous shot']) await game.press(name);
  await expect(game.page.locator('p').filter({ hasText: 'Shot 5, row 2, column 4: sunk' })).toHaveCount(1);
  await photograph('6-review');
}

async function playLed(game, photograph) {
  const choose = async (at, light) => {
    const [row, col] = at.split(' ');
    await expect(game.status).toHaveText(/^Choose a row/);
    await game.press(`Button ${row}`);
    await expect(game.status).toHaveText(/^Choose a column/);
    await game.press(`Button ${col}`);
    await game.expectCell(at, light, MATRIX);
  };
  const [first, ...others] = hiddenBy(SEED, LED_RULES).flat();
  const [water] = waterOf(SEED, LED_RULES);
  await game.open(`?lang=en&mode=led&seed=${SEED}`);
  await choose(water, 'blue');
  await game.expectPixels(game.cell(water, MATRIX), isBlue, 0.1);
  await choose(first, 'red');
  await game.expectPixels(game.cell(first, MATRIX), isRed, 0.1);
  await photograph('7-led', 0);
  for (const submarine of others) await choose(submarine, 'red');
  await expect(game.status).toHaveText(/^Victory/);
  await photograph('8-led-victory');
}

const visits = [showMenu, playClassic, playLed].map(
  (visit) => (page, photograph) => visit(new Game(page, expect), photograph),
);
await run(visits, ...process.argv.slice(2)).catch((error) => fail('browsers', error));
