import { PRESETS } from '../../src/engine/match/presets.ts';
import en from '../../src/i18n/en/index.ts';
import { hiddenBy, waterOf } from '../support/boards.ts';
import { expect, SIZES, test, WITHOUT_WEBGL } from './game.ts';
import { INPUT_METHODS } from './input-methods.ts';

test.use({ ...WITHOUT_WEBGL, viewport: SIZES[0] });

const isGreen = (red, green) => green > 200 && red < 160;
const ours = (game) => game.log.filter({ hasText: /^You:/ });

async function expectTurns(game, count) {
  await expect(ours(game)).toHaveCount(count);
  await expect(game.status).toHaveText(/^(Your turn|Victory)/);
}

for (const [way, InputMethod] of Object.entries(INPUT_METHODS)) {
  test(`Arsenal is played by ${way}, with each weapon`, async ({ game, page }) => {
    const hand = new InputMethod(game, en);

    await game.startBattle('harbour', '&rules=arsenal&level=cadet');
    const use = async (presses, at, covered) => {
      for (const name of presses) await hand.press(name);
      // A finger's first tap aims, as the arrow keys do.
      await (way === 'touch' ? hand.pick(at) : hand.walkTo(at));
      await expect.poll(() => game.cellsThatAre('.*targeted.*')).toEqual(covered);
      const turns = await ours(game).count();
      await (way === 'touch' ? hand.press('Fire') : page.keyboard.press('Enter'));
      await expectTurns(game, turns + 1);
    };

    await use(['Radar'], '1 1', ['1 1', '1 2', '2 1', '2 2']);
    await use(['Torpedo', 'Torpedo'], '4 7', ['1 7', '2 7', '3 7', '4 7', '5 7', '6 7', '7 7']);
    await use(['Barrage'], '7 1', ['6 1', '7 1', '7 2']);
    await expect(ours(game)).toHaveText([/^You: radar 1 1/, /^You: torpedo column 7/, /^You: barrage 7 1/]);
    await expect(game.button('Barrage')).toHaveAccessibleName('Barrage, 0 left');
    await expect(page.getByRole('img', { name: /^Enemy: .*radar, \d left/ })).toBeVisible();

    const open = await game.cellsThatAre('unknown.*');
    for (const at of hiddenBy('harbour', PRESETS.arsenal)
      .flat()
      .filter((each) => open.includes(each)))
      await game.fire(at, () => hand.pick(at));
    await expect(game.status).toHaveText(/^Victory/);
  });

  test(`Salvo is played by ${way}, with a change of mind`, async ({ game }) => {
    const hand = new InputMethod(game, en);
    const [water] = waterOf('harbour', PRESETS.salvo);
    const targets = [...hiddenBy('harbour', PRESETS.salvo).flat(), ...waterOf('harbour', PRESETS.salvo)];
    await game.startBattle('harbour', '&rules=salvo&level=cadet');
    await expect(game.status).toContainText('You start, so to be fair pick only 2 cells');
    await hand.pick(water);
    await hand.press('Fire');
    await expect(game.alert).toHaveText('The salvo needs 1 more cell.');
    await hand.pick(water);
    for (const turn of [1, 2, 3, 4]) {
      for (const at of targets.splice(0, turn === 1 ? 2 : 5)) await hand.pick(at);
      await hand.press('Fire');
      await expectTurns(game, turn);
    }
    await expect(game.status).toHaveText(/^Victory/);
    await expect(ours(game).first()).toHaveText(/^You: salvo /);
  });
}

test('the picks of a salvo survive a reload and a visit to the menu', async ({ game, page }) => {
  await game.startBattle('harbour', '&rules=salvo&level=cadet');
  await game.cell('3 3').tap();
  await page.reload();
  await expect(game.status).toContainText('1 of 2 picked');
  await game.cell('4 4').tap();
  for (const name of ['Menu', 'Continue', 'Fire']) await game.press(name);
  await expect(ours(game)).toHaveText([/^You: salvo 3 3.*4 4/]);
});

test('weapons can be typed, a radar’s number survives a reload, and Review describes them', async ({
  game,
  page,
}) => {
  await game.startBattle('harbour', '&rules=arsenal&level=cadet');
  await game.type('RADAR 3,3');
  await expectTurns(game, 1);
  await page.reload();
  await game.canvasReady();
  await game.expectCell('3 3', '.*radar 2');
  await game.expectPixels(game.cell('2 2'), isGreen, 0.02);
  for (const [turn, line] of ['torpedo row 6', 'barrage 44'].entries()) {
    await game.type(line);
    await expectTurns(game, turn + 2);
  }
  await game.type('barrage 1 1');
  await expect(game.alert).toHaveText('You have no barrage left.');
  const open = await game.cellsThatAre('unknown.*');
  await game.type(
    ...hiddenBy('harbour', PRESETS.arsenal)
      .flat()
      .filter((each) => open.includes(each)),
  );
  for (const name of ['Review', 'Every shot']) await game.press(name);
  await page.getByRole('slider').fill('0');
  await expect(page.getByText(/^Turn 1, radar/)).toBeVisible();
});

test('house rules that cannot fit are refused with the cause, and others are played and stored @long', async ({
  game,
  page,
}) => {
  await game.open('?mode=classic');
  for (const name of [
    'Rules',
    'More',
    'House rules',
    ...Array(3).fill('Less: Board'),
    'Fleet',
    'More: Carrier',
    'More: Carrier',
  ])
    await game.press(name);
  await expect(game.dialog).toContainText(/ships of these lengths would not fit a \d×\d board/);
  for (const name of ['Sea', 'More: Board', 'Use these rules', 'Start battle']) await game.press(name);
  const land = await game.cellsThatAre('land');
  expect([land.length > 0, await game.cellsThatAre('land', 'Your fleet')]).toEqual([true, land]);
  await expect(game.status).toHaveText(/^Your turn/);
  await game.cell(land[0]).tap();
  await expect(game.alert).toContainText('is land');

  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.includes(':game:')) localStorage.removeItem(key);
  });
  await game.open();
  await game.press('Classic');
  await expect(game.button('Rules')).toContainText('House rules');
  expect(await game.cellsThatAre('land', 'Your fleet')).toEqual(land);
});
