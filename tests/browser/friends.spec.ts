import { LED_RULES } from '../../src/engine/led/led-board.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { fleetFor } from '../../src/engine/match/seeds.ts';
import { writeLink } from '../../src/storage/links/challenge-link.ts';
import { withSenderName } from '../../src/storage/links/sender-name.ts';
import { hiddenBy } from '../support/boards.ts';
import { expect, isFiery, isSteel, test, WITHOUT_WEBGL } from './game.ts';

test.use(WITHOUT_WEBGL);

const OWN = 'Your fleet';
const sharedLink = async (game) =>
  (await game.dialog.getByRole('textbox', { name: 'Text to share' }).inputValue()).match(/http\S+/)[0];
const fireAt = (game, cells, board) => game.tapQuickly(cells.map((at) => game.cell(at, board)));

test('a result challenges a friend, who hunts the same fleet and sends the hunt back as a replay @long', async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const ships = hiddenBy('harbour').flat();
  await game.startBattle('harbour');
  await fireAt(game, ['1 1', ...ships]);
  await game.press('Share');
  await game.dialog.getByRole('button', { name: 'Copy: The same fleet' }).tap();
  await expect(game.dialog).toContainText(/Copied.*only local/);
  const link = await sharedLink(game);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(link);

  await page.goto(`${link}.`);
  await game.fire(ships[0]);
  await page.goto(link.slice(0, -3));
  await expect(game.alert).toContainText('cut short');
  await page.goto(`${link.slice(0, -9)}%0D%0A${link.slice(-9, -3)}\u200b${link.slice(-3)}?utm_source=chat`);
  await expect(game.log).toHaveCount(1);
  await fireAt(game, ships.slice(1));
  await expect(game.status).toHaveText(/^Victory.*1 shot ahead of Your friend/);

  await game.press('Share');
  await page.goto(await sharedLink(game));
  await page.reload();
  await game.expectCell(ships.at(-1), 'ship', OWN);
  await expect(page.getByRole('heading', { name: 'Your friend wins' })).toBeVisible();
  await expect(page.getByText('took 4 shots to sink, against a par of 5')).toBeVisible();
  await game.expectPixels(game.cell(ships[0], OWN), isFiery, 0.02);
  await game.press('Challenge back');
  await expect(game.button('Rules')).toContainText('Mini');
});

test('a hidden fleet goes out by the share sheet, and is hunted against the Admiral’s par', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => sessionStorage.setItem('shared', text);
  });
  await page.goto('./');
  for (const name of ['Friends', 'Hide a fleet', 'Random', 'Share this fleet']) await game.press(name);
  await expect(game.alert).toContainText('only local');
  const ships = await game.cellsThatAre('ship', OWN);
  await page.goto((await page.evaluate(() => sessionStorage.getItem('shared'))).match(/http\S+/)[0]);
  await fireAt(game, ships);
  await expect(game.status).toHaveText(/^Victory.*shots ahead of the Admiral’s par/);
});

test('a challenge sunk over par is a defeat, with no stars and no best', async ({ game, page }) => {
  const fleet = fleetFor('harbour', PRESETS.mini);
  await page.goto(
    `./#${withSenderName(writeLink({ rules: PRESETS.mini, fleet, par: 4, attacks: [] }), 'Marta')}`,
  );
  const shots = ['1 1', ...hiddenBy('harbour').flat()];
  await fireAt(game, shots.slice(0, 4));
  await expect(page.getByText('Par is used up')).toBeVisible();
  await fireAt(game, shots.slice(4));
  await expect(game.status).toHaveText(/^Defeat.*1 shot behind Marta/);
  await expect(page.getByRole('img', { name: 'stars' }).or(page.getByText('New best!'))).toHaveCount(0);
});

test('with no share sheet and no clipboard, an LED result is offered as text', async ({ game, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  const submarines = hiddenBy('a', LED_RULES).flat();
  await page.goto('./?mode=led&seed=a');
  await fireAt(game, submarines, 'LED matrix');
  await game.press('Share');
  await game.dialog.getByRole('button', { name: 'Copy: The same fleet' }).tap();
  await expect(game.alert).toContainText('The text is selected');
  await page.goto(await sharedLink(game));
  await expect(game.status).toContainText('par 6');
  await fireAt(game, submarines, 'LED matrix');
  await expect(game.status).toHaveText(/^Draw.*Level with/);
  await game.press('Share');
  await page.goto(await sharedLink(game));
  await page.getByRole('slider', { name: 'Turn' }).press('End');
  await expect(page.getByText('took 6 shots')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'A draw' })).toBeVisible();
});

test('two players share a device, and the hand-over shows neither fleet @long', async ({ game, page }) => {
  const fleets = {};
  const handOver = async () => {
    await expect(game.button('Ready')).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(page.locator('[role=grid], [role=log], [role=img]')).toHaveCount(0);
    const player = await page.getByRole('heading', { level: 2 }).textContent();
    await game.press('Ready');
    return player;
  };
  await game.open();
  for (const name of ['Friends', 'Two players']) await game.press(name);
  for (const at of ['7 1', '7 4', '7 6']) await game.cell(at, OWN).tap();
  fleets['Player 1'] = await game.cellsThatAre('ship', OWN);
  const berth = await game.cell('7 1', OWN).boundingBox();
  await game.expectPixels(game.cell('7 1', OWN), isSteel, 0.05);
  await game.press('Start battle');
  await expect(game.button('Ready')).toBeVisible();
  await page.locator('main').evaluate((main) => main.style.setProperty('opacity', '0'));
  await expect.poll(() => game.share({ boundingBox: () => berth }, isSteel)).toBeLessThan(0.02);
  await page.reload();
  await handOver();
  await game.press('Random');
  fleets['Player 2'] = await game.cellsThatAre('ship', OWN);
  await game.press('Start battle');

  const left = { 'Player 1': [...fleets['Player 2']], 'Player 2': [...fleets['Player 1']] };
  let player = '';
  for (let turn = 0; turn < 4; turn++) {
    if (turn === 2) await page.reload();
    player = await handOver();
    expect(await game.cellsThatAre('(ship|hit|sunk)', OWN)).toEqual(fleets[player]);
    await game.cell(left[player].shift()).tap();
  }
  await game.press('Play side by side');
  for (let turn = 4; turn < 7; turn++) {
    if (turn === 5) await page.reload();
    player = player === 'Player 1' ? 'Player 2' : 'Player 1';
    await expect(game.status).toContainText(`Your turn, ${player}`);
    await game.canvasReady();
    const afloat = left[player === 'Player 1' ? 'Player 2' : 'Player 1'].at(-1);
    await game.expectCell(afloat, 'unknown', OWN);
    await expect.poll(() => game.share(game.cell(afloat, OWN), isSteel)).toBeLessThan(0.02);
    await game.cell(left[player].shift()).tap();
  }
  await expect(game.status).toHaveText(new RegExp(`^Victory. ${player}`));
});
