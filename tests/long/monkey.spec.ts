import { expect, test, WITHOUT_WEBGL } from '../browser/game.ts';
import { monkey } from '../browser/monkey.ts';

// Software WebGL would make this take an hour. The short run in `npm test` uses it.
test.use(WITHOUT_WEBGL);

for (const seed of ['port', 'starboard', 'bow', 'stern']) {
  test(`5,000 of 20,000 random inputs: ${seed}`, async ({ page }) => {
    const { screens, finished } = await monkey(page, seed, 5000, 10_000);
    console.log(`${seed}: ${finished} games finished, across ${screens.join(', ')}`);
    expect(finished).toBeGreaterThan(0);
  });
}
