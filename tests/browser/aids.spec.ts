import { LED_RULES } from '../../src/engine/led/led-board.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { writeLink } from '../../src/storage/links/challenge-link.ts';
import { fleet, waterOf } from '../support/boards.ts';
import { expect, isBlue, MATRIX, test, WITHOUT_WEBGL } from './game.ts';

test.use(WITHOUT_WEBGL);

const HUNT = `#${writeLink({ rules: PRESETS.sonar, fleet: fleet('1 1,1 2', '4 4', '7 7'), par: 9, attacks: [], isAssisted: false })}`;
const isFoggy = (red) => red > 45;
const isLit = (red, green, blue) => green > 200 && red < 150 && blue < 215;
const isWhite = (red, green, blue) => red > 230 && green > 230 && blue > 230;

test('a ping clears the fog permanently and explains a wreck, and a setting turns that off', async ({
  game,
  page,
}) => {
  await game.open(HUNT);
  await game.expectPixels(game.cell('7 1'), isFoggy, 0.8);
  await game.fire('6 2');
  await game.expectPixels(game.cell('2 2'), isLit, 0.03);
  await game.fire('4 4');
  await expect(game.status).toContainText('You sank a patrol boat');
  await expect(game.log.last()).toHaveText('You: 4 4, sunk, patrol boat');
  await game.expectCell('7 1', 'unknown, ruled out');
  await expect.poll(() => game.share(game.cell('7 1'), isFoggy)).toBeLessThan(0.3);
  await game.fire('6 4');
  await expect(game.status).toContainText('The wreck is 2 steps away, and no ship is nearer');

  for (const name of ['Menu', 'Settings']) await game.press(name);
  await page.getByLabel('Show what pings rule out').tap();
  for (const name of ['Close', 'Continue']) await game.press(name);
  await game.expectCell('7 1', 'unknown');
  await game.expectPixels(game.cell('7 1'), isFoggy, 0.8);
});

test('every way to mark a cell toggles the mark once, never fires, and is stored', async ({ game, page }) => {
  await game.open(HUNT);
  await game.settled();
  await game.hold(game.cell('1 1'), () => game.expectCell('1 1', 'unknown, marked'));
  await game.cell('2 2').click({ button: 'right' });
  await game.cell('3 3').focus();
  await page.keyboard.press('m');
  await game.expectCell('3 3', 'unknown, marked');
  await game.type('mark 4 4', 'mark 5 5', 'mark 55');
  await expect.poll(() => game.cellsThatAre('unknown, marked')).toEqual(['1 1', '2 2', '3 3', '4 4']);
  await page.reload();
  await game.canvasReady();
  expect(await game.cellsThatAre('unknown, marked')).toEqual(['1 1', '2 2', '3 3', '4 4']);
  await game.expectPixels(game.cell('2 2'), isWhite, 0.03);
  await expect(game.log).toHaveCount(0);
  await game.fire('1 1');
  await game.expectCell('1 1', 'hit');
});

test('typing a lettered cell offers the setting and then works, while accessible names keep their numbers', async ({
  game,
  page,
}) => {
  await page.goto(`./${HUNT}`);
  await game.type('B5');
  await expect(game.alert).toContainText('“B5” is 2 5');
  await game.press('Put letters on the rows');
  await expect(page.locator('.of-rows')).toHaveText('ABCDEFG');
  await game.fire('2 5', () => page.keyboard.press('Enter'));
  await game.expectCell('2 5', 'water, distance 3');
  await game.type('5b');
  await expect(game.alert).toHaveText('You already fired at B5.');
});

test('help explains the rules of the open game', async ({ game, page }) => {
  for (const [address, says, omits] of [
    ['mode=classic&rules=standard', /5, 4, 3, 3 and 2 cells.*may touch/, /never touch|Sonar|LED/],
    ['mode=classic&rules=sea', /never touch.*another shot/, /Sonar/],
    ['mode=daily', /Sonar:.*Par is/, /Take turns|Save/],
    ['mode=led&attempts=12', /five buttons.*repeated.*12 attempts/, /turns to fire/],
  ]) {
    await page.goto(`./?${address}`);
    // The menu, which has this button too, shows until a daily's par is known.
    await expect(game.status).toBeVisible();
    await game.press('How to play');
    await expect(game.dialog).toContainText(says);
    await expect(game.dialog).not.toContainText(omits);
  }
});

test('Inside lights only the scanned row until full speed, and a tap on a part explains it', async ({
  game,
  page,
}) => {
  const [top, second] = ['1 ', '2 '].map((row) => waterOf('a', LED_RULES).find((at) => at.startsWith(row)));
  const litOnes = async () => {
    const shares = await Promise.all([top, second].map((at) => game.share(game.cell(at, MATRIX), isBlue)));
    return shares.map((share) => share > 0.15);
  };
  await game.open('?mode=led&seed=a');
  await game.tapQuickly([top, second].map((at) => game.cell(at, MATRIX)));
  await game.press('Inside');
  await expect.poll(litOnes).toEqual([true, false]);
  await game.press('Step');
  await expect.poll(litOnes).toEqual([false, true]);
  await game.press('Full speed');
  await expect.poll(litOnes).toEqual([true, true]);

  const { x, y, width, height } = await page.locator('.pcb').boundingBox();
  await page.touchscreen.tap(x + width * 0.21, y + height * 0.4);
  await expect(page.getByText('Each transistor is a switch')).toBeVisible();
});
