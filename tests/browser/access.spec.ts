import axe from 'axe-core';
import { expect, test, WITHOUT_WEBGL } from './game.ts';
import { SCREENS, screenOpener } from './screens.ts';

test.use(WITHOUT_WEBGL);

test('axe finds nothing on any screen', async ({ game, page }) => {
  const open = await screenOpener(game);
  for (const [name, screen] of Object.entries(SCREENS)) {
    await open(screen);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() =>
      window.axe.run({ rules: { 'target-size': { enabled: true } } }),
    );
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 2).map(({ html }) => `${id}: ${html}`),
    );
    expect.soft(found, name).toEqual([]);
  }
});
