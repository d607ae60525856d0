import { hintFor } from '../../src/engine/advice/hint.ts';
import { shellsFor } from '../../src/engine/board/attacks.ts';
import { afterAttack } from '../../src/engine/board/board-state.ts';
import { range } from '../../src/engine/board/cells.ts';
import { isFleetSunk } from '../../src/engine/board/shot-chart.ts';
import spanish from '../../src/modes/campaign/lazy-words/es.ts';
import { MISSION_COUNT } from '../../src/modes/campaign/progress.ts';
import { named } from '../support/boards.ts';
import { firstMissions, mission } from '../support/campaign.ts';
import { deviceWith } from '../support/device.ts';
import { expect, Game, test, WITHOUT_WEBGL } from './game.ts';
import { entriesOf, store, storedGame } from './local-storage.ts';

test.use(WITHOUT_WEBGL);

const stop = (game, number) => game.button(`Mission ${number},`);
const afterWinning = (page, count) => store(page, entriesOf(deviceWith(...firstMissions(count))));

/** The hidden fleet of the open game, as players write its cells. */
async function hiddenCells(page) {
  const { moves } = await storedGame(page);
  const [, , fleet] = moves.find(([side, type]) => side === 1 && type === 'place');
  return fleet.flat().map((position) => position.join(' '));
}

async function winDuel(game) {
  const { page } = game;
  await game.press('Start battle');
  const ships = await hiddenCells(page);
  for (let turns = 1; ; turns++) {
    await expect(game.status).toHaveText(/^(Your turn|Victory)/);
    if (/^Victory/.test(await game.status.textContent())) return;
    const open = await game.cellsThatAre('unknown.*');
    const targets = [...ships.filter((at) => open.includes(at)), ...open.filter((at) => !ships.includes(at))];
    const [, shells] =
      /\/(\d)/.exec(await page.evaluate(() => document.querySelector('.fire')?.dataset.count)) ?? [];
    await game.type(...targets.slice(0, shells ?? 1), ...(shells ? ['fire'] : []));
    await expect(game.log.filter({ hasText: /^You:/ })).toHaveCount(turns);
  }
}

test('an open briefing follows a change of language in another tab', async ({ game, context }) => {
  await game.open('?mode=campaign&mission=1');
  await expect(game.dialog).toContainText('First shot');
  const other = new Game(await context.newPage());
  await other.page.goto('./');
  await other.press('Settings');
  await other.page.getByLabel('Language').selectOption('Español');
  await expect(game.dialog).toContainText(spanish.missions.firstShot[0]);
});

test('a newcomer is led to the first mission, whose code loads only then, and wins it by the lit cells', async ({
  game,
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await game.open();
  expect(fetched.join()).not.toMatch(/campaign|voyage|captain-|chart-\d/);
  await game.press('New here');
  await expect(game.status).toContainText('Tap the lit cell');
  await expect(page.getByRole('img', { name: 'Pipa' })).toBeVisible();
  expect(fetched.join()).toMatch(/voyage.*captain-1/);
  while (/^Your turn/.test(await game.status.textContent()))
    await game.fire((await game.cellsThatAre('unknown, lit'))[0]);
  await game.press('Next mission');
  await expect(page.getByRole('heading', { name: '2 · Follow the hit' })).toBeVisible();
  await game.press('Menu');
  await expect(game.button('Play mission 2')).toBeVisible();
  await game.press('Campaign');
  await expect(stop(game, 1)).toHaveAccessibleName(/3 of 3 stars/);
  await stop(game, 3).tap();
  await expect(game.alert).toHaveText('Mission 3 is still locked. Win mission 2 first.');
});

test('the captain remarks on a mistake, which costs a star, through a reload', async ({ game, page }) => {
  await afterWinning(page, 3);
  await game.open();
  await game.press('Play mission 4');
  // The second shot is inside the first one's ring.
  for (const at of ['1 1', '1 2']) await game.fire(at);
  await expect(page.locator('.briefing')).toContainText('The clues had ruled that cell out');
  await page.reload();
  await expect(page.locator('.stars-in-reach')).toHaveText('★★☆ 1 mistake');
  await game.type(...(await hiddenCells(page)));
  await expect(game.status).toHaveText(/^Victory/);
  await expect(page.locator('.summary').getByRole('img', { name: '2 of 3 stars' })).toBeVisible();
});

test('a mission is lost, tried again against a new fleet, and won with a hint for one star', async ({
  game,
  page,
}) => {
  await afterWinning(page, 4);
  await game.open('?mode=campaign&mission=5&seed=harbour');
  await game.press('Begin');
  const first = await hiddenCells(page);
  const water = (await game.cellsThatAre('unknown')).filter((at) => !first.includes(at));
  await game.type(...water.slice(0, 12));
  await expect(game.status).toHaveText(/^Defeat.*Out of turns/);
  await expect(game.button('Next mission')).toHaveCount(0);

  await game.press('Rematch');
  await expect(game.log).toHaveCount(0);
  await page.reload();
  const second = await hiddenCells(page);
  await game.press('Hint');
  await game.type(...second);
  await expect(page.locator('.summary').getByRole('img', { name: '1 of 3 stars' })).toBeVisible();
  expect((await storedGame(page)).id).toMatch(/^mission-5-/);
  await expect(game.button('Next mission')).toBeVisible();
});

test('beating its captain finishes a chapter, and stars unlock a paint @long', async ({ game, page }) => {
  await afterWinning(page, 5);
  await game.open('?mode=campaign&mission=7');
  await expect(game.alert).toContainText('Win mission 6 first');
  for (const name of ['Play mission 6', 'Begin']) await game.press(name);
  await winDuel(game);
  await expect(page.locator('.saying')).toContainText('Well done!');
  for (const name of ['Next mission', 'Menu', 'Campaign']) await game.press(name);
  await expect(page.getByRole('heading', { name: 'Coral Straits' })).toBeVisible();

  for (const name of ['Paints', 'Gold']) await game.press(name);
  await expect(game.alert).toContainText('Stars still to win for Gold');
  await game.press('Coral');
  await page.reload();
  await game.press('Paints');
  await expect(game.button('Coral')).toHaveAttribute('aria-pressed', 'true');
});

function* typedHints(start) {
  const { size, hasSalvo } = start.chart.rules;
  for (let boards = start; !isFleetSunk(boards.chart); ) {
    const { attack } = hintFor(boards.chart, shellsFor(boards.chart));
    const { type, cells, cell, axis, line } = attack;
    if (cells) yield [...cells.map((each) => named(each, size)), ...(hasSalvo ? ['fire'] : [])];
    else yield [`${type} ${axis ? `${axis} ${line}` : named(cell, size)}`];
    boards = afterAttack(boards, attack);
  }
}

test('every mission is completed in turn, up to the ending @long', async ({ game, page }) => {
  for (const number of range(MISSION_COUNT).map((index) => index + 1)) {
    await game.open(`?mode=campaign&mission=${number}&seed=voyage`);
    await game.press('Begin');
    const { isHunt, boards } = mission(number, 'voyage').match;
    if (isHunt)
      for (const [turn, lines] of [...typedHints(boards[1])].entries()) {
        await game.type(...lines);
        await expect(game.log).toHaveCount(turn + 1);
      }
    else await winDuel(game);
    await expect(game.status, `mission ${number}`).toHaveText(/^Victory/);
    if (isHunt) await expect(page.locator('.summary'), `mission ${number}`).toContainText('No mistakes');
  }
  await game.press('Sail home');
  await expect(page.getByRole('heading', { name: 'Homecoming' })).toBeVisible();
  await game.press('Sea chart');
  await expect(stop(game, MISSION_COUNT)).toHaveAccessibleName(/of 3 stars/);
});
