import { PRESETS } from '../../src/engine/match/presets.ts';
import { hiddenBy, waterOf } from '../support/boards.ts';
import { expect, test, WITHOUT_WEBGL } from './game.ts';
import { dropUnfinished, storedGame } from './local-storage.ts';

test.use(WITHOUT_WEBGL);

const isSonarGreen = (red, green, blue) => green > red + 60 && green > blue + 10;

test('Mini suggests Sonar, whose ping leaves a number and a ring that pointing shows again', async ({
  game,
  page,
}) => {
  await game.startBattle('harbour');
  await game.tapQuickly(
    hiddenBy('harbour')
      .flat()
      .map((at) => game.cell(at)),
  );
  await game.press('Try Sonar');
  await expect(game.button('Rules')).toContainText('Sonar');

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await game.startBattle('harbour', '&rules=sonar&level=cadet');
  await game.fire('6 1');
  await game.expectCell('6 1', 'water, distance 4');
  await expect(game.status).toContainText('4 steps away');
  await game.expectPixels(game.cell('3 2'), isSonarGreen, 0.5);
  await game.fire('1 7');
  await expect.poll(() => game.share(game.cell('3 2'), isSonarGreen)).toBeLessThan(0.2);
  await game.cell('6 1').hover();
  await game.expectPixels(game.cell('3 2'), isSonarGreen, 0.5);
});

test('rules and level are chosen on the placement screen, and stored', async ({ game, page }) => {
  await page.goto('./');
  for (const name of ['Classic', 'Rules', 'More', 'Standard', 'Level', 'Admiral', 'Start battle', 'Menu'])
    await game.press(name);
  await dropUnfinished(page);
  await page.goto('./?mode=classic&seed=x&level=cadet');
  await game.press('Menu');
  await game.press('Classic');
  await expect(page.locator('.terms')).toHaveText(/Standard.*Admiral/);
  await expect(game.grid('Your fleet').getByRole('gridcell')).toHaveCount(100);
});

test('on 10×10 a thumb aims and then fires, a hit shoots again, 10 10 is a shot and 100 saves', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.startBattle('harbour', '&rules=sea&level=admiral');
  const [bow] = hiddenBy('harbour', PRESETS.sea)[0];
  await game.cell(bow).tap();
  await expect(game.status).toContainText('Tap again');
  await game.fire(bow);
  await expect(game.log).toHaveText([`You: ${bow}, hit`]);
  await game.fire('10 10', () => game.type('10 10'));
  await game.type('100');
  await expect(game.button('Resume saved game')).toContainText('Sea Battle · Admiral · 2 shots');
});

test('if the worker fails, the Admiral makes the same moves on the main thread @long', async ({
  game,
  page,
  context,
}) => {
  const play = async () => {
    await page.goto('./?mode=classic&seed=harbour&rules=standard&level=admiral');
    await game.type('start');
    for (const at of waterOf('harbour', PRESETS.standard).slice(0, 4))
      await game.fire(at, () => game.type(at));
    await page.evaluate(() => localStorage.clear());
    return game.log.allTextContents();
  };
  const withWorker = await play();
  expect(page.workers()).toHaveLength(1);
  await context.route('**/analysis.worker*', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '(' }),
  );
  expect(await play()).toEqual(withWorker);
});

test('the Admiral learns from a finished game, not in a seeded one, and can be made to forget @long', async ({
  game,
  page,
}) => {
  const memory = async () => (await storedGame(page)).players[1].memory;
  await game.startBattle('harbour');
  await game.tapQuickly(
    hiddenBy('harbour')
      .flat()
      .map((at) => game.cell(at)),
  );
  for (const name of ['Rematch', 'Level', 'Admiral', 'Start battle']) await game.press(name);
  expect(await memory()).toHaveLength(1);
  await dropUnfinished(page);
  await page.goto('./?mode=classic&level=admiral&seed=a');
  await game.press('Level');
  await expect(game.dialog).toContainText('From 1 game');
  await game.press('Close');
  await game.press('Start battle');
  expect(await memory()).toBeUndefined();
  await dropUnfinished(page);
  await page.goto('./?mode=classic');
  await game.press('Level');
  await game.press('Make it forget');
  await expect(game.dialog).not.toContainText('From 1 game');
});
