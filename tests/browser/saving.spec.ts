import { readFileSync } from 'node:fs';
import { hiddenBy, waterOf } from '../support/boards.ts';
import { DESKTOP, expect, Game, test, WITHOUT_WEBGL } from './game.ts';

test.use(WITHOUT_WEBGL);

const SEED = 'harbour';
const WATER = waterOf(SEED);
const FIXTURE = readFileSync('tests/fixtures/v1/duel.json', 'utf8');
const position = async (game) => [
  await game.labels('Your fleet'),
  await game.labels('Enemy waters'),
  await game.log.allTextContents(),
];

test('a reload after every single move ends exactly as the uninterrupted game does @long', async ({
  game,
  page,
}) => {
  await page.setViewportSize(DESKTOP);
  const shots = [...WATER.slice(0, 4), ...hiddenBy(SEED).flat()];
  const play = async (afterMove) => {
    await page.goto(`./?mode=classic&seed=${SEED}`);
    for (const move of ['1 1 v', '4 4', '7 7', 'start', ...shots]) {
      await expect(game.command).toBeVisible();
      await game.type(move);
      await afterMove();
      await expect(game.status).toHaveText(/^(Place|Your turn|Victory)/);
    }
    await expect(game.button('Rematch')).toBeVisible();
    return position(game);
  };
  const uninterrupted = await play(async () => undefined);
  expect(uninterrupted[2]).toHaveLength(15);
  expect(await play(() => page.reload())).toEqual(uninterrupted);
});

test('the slot: save, leave alone, resume, follow, replace after one confirmation', async ({
  game,
  page,
}) => {
  await game.open(`?mode=classic&seed=${SEED}`);
  await game.type('100');
  await expect(game.alert).toContainText('once the battle has started');
  await game.type('start', WATER[0], '100');
  await expect(game.button('Resume saved game')).toContainText('1 shot');
  await expect(game.button('Continue')).toHaveCount(0);

  await game.press('Resume saved game');
  await game.fire(WATER[1]);
  await page.goBack();
  await expect(game.button('Resume saved game')).toContainText('2 shots');

  await game.press('Classic');
  await game.press('Start battle');
  await game.press('Save');
  await game.press('Cancel');
  await game.press('Menu');
  await expect(game.button('Resume saved game')).toContainText('2 shots');
  await game.press('Continue');
  await game.press('Save');
  await game.press('Replace');
  await expect(game.button('Resume saved game')).toContainText('0 shots');
  await expect(game.button('Continue')).toHaveCount(0);
});

test('an unfinished game stays stored, and is never replaced without asking', async ({ game, page }) => {
  await game.open('?mode=led&seed=a');
  await game.type('3 5');
  await game.press('Button 2');
  await page.reload();
  await expect(game.status).toHaveText(/^Choose a column.*Row 2/);
  await game.type('100');
  await expect(game.button('Continue')).toHaveText(/LED board.*1 shot/);
  await game.press('LED board');
  await page.keyboard.press('Escape');
  await page.goto('./?mode=led&seed=b');
  await game.press('Continue');
  await game.expectCell('3 5', 'red', 'LED matrix');
  await page.goto('./?mode=led&seed=b');
  await game.press('New game');
  await expect(page.getByLabel('Attempts left')).toHaveText('19');
  await page.goBack();
  await expect(game.button('Classic')).toBeVisible();
});

test('export, then import by picker and by drop; a bad file replaces nothing @long', async ({
  game,
  page,
}) => {
  const pick = async (buffer) => {
    const [picker] = await Promise.all([page.waitForEvent('filechooser'), game.press('Import')]);
    await picker.setFiles({ name: 'renamed.txt', mimeType: 'text/plain', buffer });
  };
  await game.startBattle(SEED);
  await game.fire(WATER[0]);
  const exported = await position(game);
  await game.press('Menu');
  await game.press('Settings');
  const [download] = await Promise.all([page.waitForEvent('download'), game.press('Export current game')]);
  expect(download.suggestedFilename()).toBe('miniflota_g.json');
  await pick(Buffer.from(`\ufeff${readFileSync(await download.path(), 'utf8')}`, 'utf16le'));
  await expect(game.alert).toContainText('imported');

  await game.press('Settings');
  await pick(Buffer.from(FIXTURE.slice(0, 100)));
  await expect(game.alert).toContainText('cut short');
  await pick(Buffer.from(`De José:\n${FIXTURE}`, 'latin1'));
  await expect(game.alert).toContainText('not valid UTF-8 or UTF-16');
  await pick(Buffer.alloc(20 * 1024 * 1024 + 1));
  await expect(game.alert).toContainText('larger than 20 MB');
  await game.press('Close');
  await game.press('Resume saved game');
  expect(await position(game)).toEqual(exported);

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'miniflota_g.json'));
    return transfer;
  }, FIXTURE);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(game.dialog).toBeVisible();
  await game.press('Replace');
  await game.press('Resume saved game');
  for (const at of ['7 6', '2 4']) await game.fire(at);
  await expect(game.button('Rematch')).toBeVisible();
  await page.setViewportSize(DESKTOP);
  await game.type('100');
  await expect(game.alert).toContainText('nothing to save');
  await game.press('Menu');
  await expect(game.button('Resume saved game')).toHaveCount(0);
});

test('unreadable data is set aside and reported', async ({ game, page }) => {
  await page.goto('./');
  await page.evaluate(() => localStorage.setItem('miniflota:saved', '{"format":"minifl'));
  await page.reload();
  await expect(game.alert).toContainText('set aside');
  await game.press('Settings');
  const [download] = await Promise.all([page.waitForEvent('download'), game.press('Export unreadable data')]);
  expect(Object.values(JSON.parse(readFileSync(await download.path(), 'utf8')))).toEqual([
    '{"format":"minifl',
  ]);
});

const STORAGE_FAULTS = {
  blocks: () =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
};

for (const [word, sabotage] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage trouble (${word}) the game plays, says so and offers the export`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(sabotage);
    await page.goto(`./?mode=classic&seed=${SEED}`);
    await expect(game.alert).toHaveText(new RegExp(`${word}.*can’t save`));
    await game.press('Start battle');
    await game.fire(WATER[0]);
    await game.press('Save');
    await expect(game.dialog).toContainText('cannot be saved');
    const [download] = await Promise.all([page.waitForEvent('download'), game.press('Export')]);
    const { moves } = JSON.parse(readFileSync(await download.path(), 'utf8')).game;
    expect(moves.filter(([, type]) => type === 'fire')).toHaveLength(2);
    await game.press('Menu');
    await expect(game.button('Continue')).toContainText('1 shot');
  });
}

test('a stale tab adopts newer moves, even if it missed the storage event', async ({
  game,
  page,
  context,
}) => {
  await game.startBattle(SEED);
  const [awake, asleep] = [new Game(await context.newPage()), new Game(await context.newPage())];
  await asleep.page.addInitScript(() =>
    window.addEventListener('storage', (event) => event.stopImmediatePropagation()),
  );
  for (const other of [awake, asleep]) await other.page.goto(page.url());
  await expect(asleep.status).toHaveText(/^Your turn/);
  await game.fire(WATER[0]);
  await asleep.cell(WATER[1]).tap();
  await expect(asleep.alert).toContainText('Another tab');
  await expect(awake.log).toHaveCount(2);
  for (const other of [awake, asleep]) expect(await position(other)).toEqual(await position(game));
});
