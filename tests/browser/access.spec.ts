import axe from 'axe-core';
import { en } from '../../src/i18n/en.ts';
import { es } from '../../src/i18n/es.ts';
import { ro } from '../../src/i18n/ro.ts';
import { expect, test } from './game.ts';
import { tour } from './screens.ts';

test('axe finds nothing on any screen', async ({ game, page }) => {
  await tour(game, 'en', en, async (screen) => {
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() =>
      window.axe.run({ rules: { 'target-size': { enabled: true } } }),
    );
    expect
      .soft(
        violations.flatMap(({ id, nodes }) => nodes.slice(0, 2).map(({ html }) => `${id}: ${html}`)),
        screen,
      )
      .toEqual([]);
  });
});

for (const [lang, words] of Object.entries({ en, es, ro })) {
  test(`no text is clipped at 320 px in ${lang}`, async ({ game, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await tour(game, lang, words, async (screen) => {
      await page.evaluate(() => document.fonts.ready);
      expect.soft(await game.layoutFaults(), screen).toEqual([]);
    });
  });
}
