// Plays Classic, the LED board, a mission and an online game where the browser tests do not: in Firefox, in WebKit, and in Chromium without WebGL.
// Arguments, all optional: the built site, the folder for screenshots, and the browsers to use.
import { LED_RULES } from '../../src/engine/led/led-board.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { expect } from '../../tools/browsers/expect.ts';
import { fail, run } from '../../tools/browsers/run.ts';
import { Player } from '../../tools/online/player.ts';
import { Game, isBlue, isFiery, isRed, MATRIX } from '../browser/game.ts';
import { cell, hiddenBy, named, waterOf } from '../support/boards.ts';
import { fire, seat } from '../support/online-games.ts';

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
  await game.expectCell(last, 'sunk');
  await photograph('5-finale');
  await expect(game.status).toHaveText(/^Victory/);
  await expect(game.button('Review')).toHaveCount(1);
  await photograph('5-victory', COUNTING_MS);

  await game.press('Review');
  await expect(game.status).toHaveText(/^Review/);
  for (const name of ['Every shot', 'Next shot']) await game.press(name);
  await expect(game.page.locator('p').filter({ hasText: 'Shot 2, row' })).toHaveCount(1);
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

/** The cells of a board whose names end in `state`. */
async function cellsOn(game, board, state) {
  const cells = await game.grid(board).getByLabel(`: ${state}$`).inspect();
  return cells.map(({ attributes }) => attributes['aria-label'].match(/\d+/g).join(' '));
}

const isOver = async (game) => (await game.status.filter({ hasText: '^(Victory|Defeat)' }).count()) > 0;

async function playMission(game, photograph) {
  await game.open('?lang=en&mode=campaign&mission=1');
  await expect(game.button('Begin')).toHaveCount(1);
  await photograph('9-briefing');
  await game.press('Begin');
  await expect(game.status).toHaveText(/Tap the lit cell/);
  await photograph('10-mission');
  while (!(await isOver(game))) await game.fire((await cellsOn(game, 'Enemy waters', 'unknown, lit'))[0]);
  await expect(game.status).toHaveText(/^Victory/);
  await game.press('Sea chart');
  await expect(game.button('Mission 1,.*[23] of 3 stars')).toHaveCount(1);
  await photograph('11-chart');
}

/** The opponent is a scripted player on the real socket, and hits one ship before it loses. */
async function playOnline(game, photograph) {
  const [friend] = await seat([new Player(game.page.site)], { rules: PRESETS.mini, names: ['Ioana'] });
  try {
    await game.open(`?lang=en&join=${friend.code}`);
    for (const name of ['Join', 'Random']) await game.press(name);
    await expect(game.grid('Your fleet').getByLabel(': ship$')).toHaveCount(4);
    const ships = await cellsOn(game, 'Your fleet', 'ship');
    const aims = [ships[0], ...(await cellsOn(game, 'Your fleet', 'empty')).toReversed()];
    await game.press('Start battle');
    await friend.act({ type: 'place', fleet: friend.fleet });
    await expect(game.status).toHaveText(/^(Your turn|Ioana's turn)/);
    for (const [turn, target] of friend.fleet.flat().entries()) {
      await friend.watch();
      if (turn > 0 || friend.view.viewerStarts) while (!(await friend.act(fire(cell(aims.shift())))).ok);
      await expect(game.status).toHaveText(/^Your turn/);
      await game.cell(named(target)).tap();
      await game.expectCell(named(target), '(hit|sunk)');
      if (turn === 1) await photograph('12-online', 0);
    }
    await expect(game.button('Review')).toHaveCount(1);
    await expect(game.status).toHaveText(/^Victory/);
    await game.expectCell(ships[0], '(hit|sunk)', 'Your fleet');
    await photograph('13-online-victory', COUNTING_MS);
  } finally {
    friend.socket.close();
  }
}

const visits = [showMenu, playClassic, playLed, playMission, playOnline].map(
  (visit) => (page, photograph) => visit(new Game(page, expect), photograph),
);
await run(visits, ...process.argv.slice(2)).catch((error) => fail('browsers', error));
