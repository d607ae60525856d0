import { hiddenBy } from '../support/boards.ts';
import { expect, Game, test, WITHOUT_WEBGL } from './game.ts';

test.use(WITHOUT_WEBGL);

/** As a browser's translator does, swaps each text node for elements of its own. It translates into capitals. */
function translatePage() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(
      ({ data, parentElement }) => data.trim() && !parentElement.closest('font, [translate=no]'),
    )) {
      const font = document.createElement('font');
      font.append(text.data.toUpperCase());
      text.replaceWith(font);
    }
  };
  new MutationObserver(() => document.body && translate()).observe(document, {
    childList: true,
    subtree: true,
  });
}

test('under page translation, every text keeps up with the game @long', async ({
  game,
  page,
  browser,
  baseURL,
}) => {
  const plain = new Game(
    await browser.newPage({
      baseURL,
      hasTouch: true,
      reducedMotion: 'reduce',
      viewport: page.viewportSize(),
      serviceWorkers: 'block',
    }),
  );
  await page.addInitScript(translatePage);
  const textOf = async (each) => (await each.page.locator('main').textContent()).toUpperCase();
  const inBoth = async (act) => {
    await Promise.all([act(game), act(plain)]);
    await expect(async () => expect(await textOf(game)).toBe(await textOf(plain))).toPass();
  };
  await inBoth((each) => each.open('?mode=classic&seed=harbour'));
  await inBoth((each) => each.press('Start battle'));
  await expect(game.status).toHaveText(/^YOUR TURN/);
  for (const at of hiddenBy('harbour').flat()) await inBoth((each) => each.cell(at).tap());
  await expect(game.status).toHaveText(/^VICTORY/);
  for (const name of ['Review', 'Every shot', 'Next shot', 'Menu']) await inBoth((each) => each.press(name));

  await inBoth((each) => each.open('?mode=led&seed=a&attempts=9'));
  for (const name of ['Inside', 'Button 3', 'Button 5']) await inBoth((each) => each.press(name));
  await expect(page.getByLabel('Attempts left')).toHaveText('8');
  await plain.page.close();
});
