import { DESKTOP, expect, isSteel, test } from './game.ts';

const OWN = 'Your fleet';
const ships = (game) => game.cellsThatAre('ship', OWN);

test('by tap: place, see why not, turn at an edge, move, clear', async ({ game }) => {
  await game.open();
  await game.press('Classic');
  await expect(game.status).toHaveText(/^Place your fleet/);
  await game.cell('7 7', OWN).tap();
  expect(await ships(game)).toEqual(['7 6', '7 7']);
  await game.expectPixels(game.cell('7 6', OWN), isSteel, 0.05);

  await game.cell('6 5', OWN).tap();
  await expect(game.alert).toContainText('may not touch');
  await game.expectPixels(game.cell('6 5', OWN), (red, green) => red > 200 && green < 130, 0.05);

  await game.cell('7 7', OWN).tap();
  await game.press('Rotate');
  expect(await ships(game)).toEqual(['6 7', '7 7']);
  await game.cell('2 2', OWN).tap();
  expect(await ships(game)).toEqual(['1 2', '2 2']);
  await game.press('Clear');
  expect(await ships(game)).toEqual([]);
});

test('picking up a ship, Random and a tap leave four ship cells', async ({ game }) => {
  await game.open('?mode=classic&seed=a');
  await game.press('Random');
  await game.cell((await ships(game))[0], OWN).tap();
  await game.press('Random');
  await game.cell((await game.cellsThatAre('empty', OWN))[20], OWN).tap();
  expect(await ships(game)).toHaveLength(4);
});

test('by drag: from the tray, across the board, and back from an illegal spot', async ({ game, page }) => {
  const drag = async (from, to) => {
    await page.mouse.move(...(await game.centreOf(from)));
    await page.mouse.down();
    await page.mouse.move(...(await game.centreOf(game.cell(to, OWN))), { steps: 4 });
    await page.mouse.up();
  };
  await game.open('?mode=classic');
  await drag(game.button('2-cell ship'), '2 2');
  await drag(game.button('1-cell ship').first(), '6 6');
  await drag(game.cell('2 3', OWN), '4 3');
  expect(await ships(game)).toEqual(['4 2', '4 3', '6 6']);
  await drag(game.cell('6 6', OWN), '4 2');
  await expect(game.alert).toContainText('already there');
  expect(await ships(game)).toEqual(['4 2', '4 3', '6 6']);
});

test('a drag that outlives its screen leaves the battle alone', async ({ game, page }) => {
  await page.setViewportSize(DESKTOP);
  await game.open('?mode=classic&seed=harbour');
  await game.button('2-cell ship').hover();
  await page.mouse.down();
  await page.mouse.move(...(await game.centreOf(game.cell('4 4', OWN))));
  await game.type('start');
  await page.mouse.up();
  await page.reload();
  await expect(game.status).toHaveText(/^Your turn/);
});

test('by typing', async ({ game, page }) => {
  await page.setViewportSize(DESKTOP);
  await game.open('?mode=classic&seed=harbour');
  await game.type('7 7 v');
  await expect(game.alert).toContainText('stick out');
  await game.type('3 5 V', '(1,1)', 'start');
  await expect(game.status).toHaveText(/turn/);
  expect(await game.cellsThatAre('empty', OWN)).not.toEqual(expect.arrayContaining(['1 1']));
  await game.expectCell('4 5', '(ship|hit)', OWN);
});

test('a bad address opens the menu and names the value, as text', async ({ game }) => {
  await game.open('?mode=classic&rules=<b>huge</b>');
  await expect(game.alert).toContainText('rules=<b>huge</b>');
  await expect(game.button('Classic')).toBeVisible();
});
