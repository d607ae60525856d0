import { hiddenBy } from '../support/boards.ts';
import { expect } from './game.ts';

/** Walks through every screen and dialog in one language, and lets `look` at each. */
export async function tour(game, lang, words, look) {
  const { page } = game;
  const { actions, menu } = words;
  const press = (name) => game.press(name.replace(/[()?]/g, '\\$&'));
  const open = (address) => page.goto(`./?${address}&lang=${lang}`);
  const visit = async (name, ...buttons) => {
    for (const button of buttons) await press(button);
    await look(name);
  };
  const fire = (...cells) =>
    game.tapQuickly(
      cells.map((at) => {
        const [row, col] = at.split(' ');
        return page.getByRole('grid', { name: words.boards.enemy }).getByLabel(words.cell({ row, col }, ''));
      }),
    );
  const [first, ...rest] = hiddenBy('harbour').flat();

  await open('mode=led');
  await visit('LED board', words.led.button(1), words.led.button(2), words.led.button(3));
  await visit('Inside', actions.inside);
  await visit('start over', words.led.reset);
  await open('mode=classic&seed=harbour');
  await visit('placement', actions.random);
  await press(actions.start);
  await fire(first);
  await visit('battle');
  await visit('How to play', menu.howToPlay);
  await visit('commands', words.typing.title);
  await visit('menu', actions.close, actions.save);
  await visit('Settings', menu.settings);
  await press(actions.close);
  await press(menu.resumeSaved);
  await fire(...rest);
  await expect(game.button(actions.rematch)).toBeVisible();
  await visit('results');
}
