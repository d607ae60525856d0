import { toText } from '../../src/storage/formats/envelope.ts';
import { GAME_FORMAT } from '../../src/storage/formats/game-format.ts';
import { newGameDocument } from '../../src/storage/games/game.ts';

export const entryFor = (game, more = {}) => [
  `game:${game.id}`,
  toText(GAME_FORMAT, { ...newGameDocument(game), ...more }),
];

/** What a profile has stored, by key without its prefix. */
export const entriesOf = ({ storage }) =>
  [...storage.items].map(([key, text]) => [key.replace('miniflota:', ''), text]);

/** Stores entries while no page of the game is open to notice. */
export async function store(page, entries) {
  await page.goto('./manifest.webmanifest');
  await page.evaluate((all) => {
    for (const [key, text] of all) localStorage.setItem(`miniflota:${key}`, text);
  }, entries);
}

/** The stored form of the game that the address names. */
export async function storedGame(page) {
  await page.waitForURL(/game=/);
  const id = new URL(page.url()).searchParams.get('game');
  return page.evaluate((key) => JSON.parse(localStorage.getItem(key)).game, `miniflota:game:${id}`);
}

export function dropUnfinished(page) {
  return page.evaluate(() => {
    for (const [key, text] of Object.entries(localStorage))
      if (JSON.parse(text).finishedOn === null) localStorage.removeItem(key);
  });
}

export const everythingStored = (page) => page.evaluate(() => ({ ...localStorage }));
