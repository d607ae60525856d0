import { withShortFirstSalvo } from '../../src/engine/board/rules.ts';
import { DEFAULT_HOUSE_RULES } from '../../src/engine/match/presets.ts';
import { HOUSE } from '../support/boards.ts';
import { placing } from '../support/games.ts';
import { expect, test, WITHOUT_WEBGL } from './game.ts';
import { entryFor, store, storedGame } from './local-storage.ts';

test.use(WITHOUT_WEBGL);

const storedRules = (page) =>
  page.evaluate(() => JSON.parse(localStorage['miniflota:settings'] ?? '{}').settings?.houseRules);

async function press(game, ...names) {
  for (const name of names) await game.press(name);
}

test('the editor opens on the house rules in play, and changes nothing until they are confirmed', async ({
  game,
  page,
}) => {
  await store(page, [entryFor(placing('theirs', 1, 'house'))]);
  await page.goto('./?game=theirs');
  await press(game, 'Rules', 'House rules', 'More: Radar', 'Close');
  expect(await storedRules(page)).toBeUndefined();
  await press(game, 'Rules', 'House rules', 'More: Board', 'Use these rules', 'Cancel');
  expect([await storedRules(page), (await storedGame(page)).rules]).toEqual([
    undefined,
    withShortFirstSalvo(HOUSE),
  ]);
  await press(game, 'Rules', 'House rules', 'Use these rules');
  expect([await storedRules(page), (await storedGame(page)).rules]).toEqual([
    HOUSE,
    withShortFirstSalvo(HOUSE),
  ]);
});

test('islands come back when the board has shrunk and grown again', async ({ game, page }) => {
  await page.goto('./?mode=online&rules=house');
  await press(game, 'Change house rules', 'Less: Board', 'Less: Board', 'More: Radar');
  await press(game, 'More: Board', 'More: Board', 'Use these rules');
  const weapons = { ...DEFAULT_HOUSE_RULES.weapons, radar: 3 };
  expect(await storedRules(page)).toEqual({ ...DEFAULT_HOUSE_RULES, weapons });
});
