import { PRESETS } from '../../src/engine/match/presets.ts';
import { randomFor } from '../../src/engine/random.ts';
import { MISSION_COUNT } from '../../src/modes/campaign/progress.ts';
import { Player } from '../../tools/online/player.ts';
import { expect, test, WITHOUT_WEBGL } from '../browser/game.ts';
import { entriesOf, store } from '../browser/local-storage.ts';
import { monkey } from '../browser/monkey.ts';
import { firstMissions } from '../support/campaign.ts';
import { deviceWith } from '../support/device.ts';
import { duel } from '../support/games.ts';
import { seat, takeNextStep } from '../support/online-games.ts';

// Software WebGL would make this take an hour. The short run in `npm test` uses it.
test.use(WITHOUT_WEBGL);

/** Fails unless each of `wanted` matches a screen that the monkey reached. */
async function runMonkey(page, seed, steps, wanted, options = {}) {
  const { screens, finished } = await monkey(page, seed, steps, options);
  console.log(`${seed}: ${finished} games finished, across ${screens.join(', ')}`);
  expect(wanted.filter((pattern) => !screens.some((screen) => pattern.test(screen)))).toEqual([]);
  return finished;
}

for (const seed of ['port', 'starboard', 'bow', 'stern']) {
  test(`5,000 of 20,000 random inputs: ${seed}`, async ({ page }) => {
    expect(await runMonkey(page, seed, 5000, [/menu/], { extraSteps: 10_000 })).toBeGreaterThan(0);
  });
}

test.describe('in full motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('2,000 random inputs about the campaign', async ({ page }) => {
    await store(page, entriesOf(deviceWith(...firstMissions(MISSION_COUNT))));
    const home = (random) =>
      `./?mode=campaign${random.pick(['', '&view=ending', `&mission=${1 + random.below(MISSION_COUNT)}`])}`;
    await runMonkey(page, 'voyage', 2000, [/voyage/, /battle is-solo/], { home });
  });

  for (const [name, game, wanted] of [
    ['weapons', duel('armed', 2, 'arsenal'), /has-arms/],
    ['salvos', duel('salvo', 2, 'salvo'), /only-fire/],
    ['house rules', duel('house', 2, 'house'), /has-arms/],
    ['a result', duel('over'), /^score$/],
  ])
    test(`600 random inputs about ${name}`, async ({ page }) => {
      await store(page, entriesOf(deviceWith(game)));
      const home = () => `./?game=${game.id}`;
      let steps = 0;
      // Almost any press leaves the results, so the monkey is brought back often.
      const meanwhile = async () => {
        if (name !== 'a result' || ++steps % 10 !== 0) return;
        await page.goto(home());
        await page.locator('main').waitFor();
      };
      await runMonkey(page, name, 600, [wanted], { home, meanwhile });
    });

  test('2,000 random inputs in an online game', async ({ page, baseURL }) => {
    const rules = PRESETS.arsenal;
    const random = randomFor('friend', 'attacks');
    const friend = new Player(baseURL);
    const home = async () => {
      if (!friend.code || friend.view.calledOffBy) await seat([friend], { rules, isTimed: true });
      return `./?join=${friend.code}`;
    };
    let steps = 0;
    const meanwhile = () => ++steps % 10 === 0 && takeNextStep(friend, rules, random);
    await runMonkey(page, 'table', 2000, [/placement.*has-strip/, /battle.*has-strip/], { home, meanwhile });
    friend.socket.close();
  });
});
