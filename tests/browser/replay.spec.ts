import { readFileSync } from 'node:fs';
import { writeReplayLink } from '../../src/storage/links/replay-link.ts';
import { hiddenBy, waterOf } from '../support/boards.ts';
import { daily } from '../support/games.ts';
import { expect, isFiery, isSteel, WITHOUT_WEBGL } from './game.ts';
import { field, test } from './online-fixtures.ts';

test.use(WITHOUT_WEBGL);

const isGold = (red, green, blue) => red > 230 && green > 170 && blue < 110;

test('a finished game is shared as a picture and a replay, which a stranger watches on a static site', async ({
  game,
  page,
  elsewhere: stranger,
  staticHost,
}) => {
  const ships = hiddenBy('harbour').flat();
  await page.goto('./');
  await game.press('Friends');
  await field(game, 'Your name on links').fill('<i>Ana</i>');
  await game.startBattle('harbour');
  await game.tapQuickly(['1 1', ...ships].map((at) => game.cell(at)));
  await game.press('Share');
  const link = await field(game, 'Replay link').inputValue();
  await game.expectPixels(game.button('Save the picture: <i>Ana</i> wins'), isGold, 0.005);
  const [download] = await Promise.all([page.waitForEvent('download'), game.press('Save the picture')]);
  expect(readFileSync(await download.path()).toString('hex', 0, 3)).toBe('ffd8ff');

  const address = `${await staticHost('dist')}/${new URL(link).hash}`;
  const turn = stranger.page.getByRole('slider', { name: 'Turn' });
  await stranger.page.goto(address.slice(0, -5));
  await expect(stranger.alert).toContainText('cut short');
  await stranger.page.goto(`${address}.`);
  await expect(stranger.page.locator('.name-plate')).toContainText(['<i>Ana</i>', 'Captain']);
  await expect(stranger.log.first()).toHaveText('<i>Ana</i>: 1 1, water');
  await stranger.press('Pause');
  await turn.press('Home');
  await expect(stranger.log).toHaveCount(0);
  await stranger.expectPixels(stranger.cell(ships[0]), isSteel, 0.03);
  await turn.fill('7');
  await expect(stranger.log).toHaveCount(7);
  await stranger.expectPixels(stranger.cell(ships[0]), isFiery, 0.02);
  await stranger.press('Play');
  await expect(stranger.page.getByRole('heading', { name: '<i>Ana</i> wins' })).toBeVisible();

  await stranger.press('Review');
  await expect(stranger.page.getByRole('columnheader')).toHaveText(['<i>Ana</i>', 'Captain']);
  await stranger.press('Results');
  await expect(turn).toHaveValue('9');
  expect(await stranger.page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await stranger.press('New game');
  await expect(stranger.status).toHaveText(/^Place your fleet/);
  await stranger.page.close();
});

test('a replay of today’s daily shows nothing until the puzzle has been played', async ({ game, page }) => {
  const DATE = '2027-03-27';
  const link = `./#${writeReplayLink({ ...daily(DATE), names: ['Tom'] })}`;
  await page.clock.setSystemTime(new Date(`${DATE}T12:00:00`));
  await page.goto(link);
  await expect(page.getByText('Play it yourself first')).toBeVisible();
  await expect(page.getByRole('grid')).toHaveCount(0);
  await game.press('Play today’s puzzle');
  await game.tapQuickly(
    [waterOf(`daily-${DATE}`)[0], ...hiddenBy(`daily-${DATE}`).flat()].map((at) => game.cell(at)),
  );
  await expect(game.status).toHaveText(/^Victory/);
  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'Tom hunts the fleet' })).toBeVisible();
});
