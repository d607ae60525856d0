import { hiddenBy, waterOf } from '../support/boards.ts';
import { expect } from './game.ts';

/** Walks through every screen and dialog in one language, and lets `look` at each. */
export async function tour(game, lang, words, look) {
  const { page } = game;
  const { actions, menu, kinds, terms } = words;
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
  await visit('LED hint', actions.cancel, actions.hint);
  await visit('Inside', actions.inside);
  await visit('start over', words.led.reset);
  await open('mode=classic&seed=harbour');
  await visit('placement', actions.random);
  await visit('rules', terms.rules);
  await press(actions.close);
  await press(actions.start);
  await fire(first);
  await visit('battle', actions.hint);
  await visit('How to play', menu.howToPlay);
  await visit('commands', words.typing.title);
  await visit('menu', actions.close, actions.save);
  await visit('Settings', menu.settings);
  await press(actions.close);
  await press(menu.resumeSaved);
  await fire(...rest);
  await expect(game.button(actions.rematch)).toBeVisible();
  await visit('results');
  await visit('share', actions.share);
  await press(actions.close);
  await press(actions.review);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await visit('review');
  await visit('records', actions.menu, menu.records);
  await visit('level', actions.close, kinds.duel, terms.level);
  await visit('friends', actions.close, actions.menu, menu.friends);
  await visit('two players placing', kinds.pair, terms.rules, words.ruleSets.sea.name);
  await visit('hand-over', actions.start);
  await visit('10×10 battle', words.pair.ready, actions.start, words.pair.ready);
  await visit('hide a fleet', actions.menu, menu.friends, kinds.hide);
  await visit('full menu', actions.menu);
  await page.clock.setSystemTime(new Date('2027-01-15T12:00:00'));
  await press(kinds.daily);
  const [opening, ...others] = hiddenBy('daily-2027-01-15').flat();
  await fire(waterOf('daily-2027-01-15')[0], opening);
  await visit('daily');
  await fire(...others);
  await expect(game.button(actions.rematch)).toBeVisible();
  await visit('daily results');
}
