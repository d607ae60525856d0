// Two ways to use the same controls, in any language: by touch, and by keyboard alone.
import { expect } from './game.ts';

class InputMethod {
  constructor(game, words) {
    this.game = game;
    this.page = game.page;
    this.words = words;
  }

  cell(at, board = this.words.boards.opponent) {
    const [row, col] = at.split(' ').map(Number);
    return this.game.grid(board).getByLabel(this.words.cell({ row, col }, '').trim());
  }

  async press(name) {
    const layer = this.page.locator('dialog[open], body:not(:has(dialog[open]))');
    await this.use(this.game.button(name, layer).first());
  }

  async write(label, text) {
    await this.reach(this.page.getByRole('textbox', { name: label }));
    await this.page.keyboard.type(text);
  }
}

class TouchInput extends InputMethod {
  reach(control) {
    return control.tap();
  }

  use(control) {
    return control.tap();
  }

  async slideToEnd(slider) {
    await this.game.settled();
    const { width, height } = await slider.boundingBox();
    await slider.tap({ position: { x: width - 2, y: height / 2 } });
  }

  pick(at, board) {
    return this.cell(at, board).tap();
  }

  async mark(at, board) {
    const cell = this.cell(at, board);
    await this.game.settled();
    await this.game.hold(cell, () => expect(cell).toHaveAccessibleName(new RegExp(this.words.states.marked)));
  }
}

class KeyboardInput extends InputMethod {
  async reach(control) {
    await expect(control).toBeVisible();
    for (
      let tabs = 0;
      tabs < 60 && !(await control.evaluate((each) => each.matches(':focus-within')));
      tabs++
    )
      await this.page.keyboard.press('Tab');
    await expect(control.and(this.page.locator(':focus-within'))).toBeVisible();
  }

  async use(control) {
    await this.reach(control);
    await this.page.keyboard.press('Enter');
  }

  async slideToEnd(slider) {
    await this.reach(slider);
    await this.page.keyboard.press('End');
  }

  async walkTo(at, board = this.words.boards.opponent) {
    await this.reach(this.game.grid(board));
    const [row, col] = at.split(' ').map(Number);
    const arrows = [...Array(row - 1).fill('ArrowDown'), ...Array(col - 1).fill('ArrowRight')];
    for (const key of ['Home', 'PageUp', ...arrows]) await this.page.keyboard.press(key);
  }

  async pick(at, board) {
    await this.walkTo(at, board);
    await this.page.keyboard.press('Enter');
  }

  async mark(at, board) {
    await this.walkTo(at, board);
    await this.page.keyboard.press('m');
  }
}

export const INPUT_METHODS = { touch: TouchInput, keyboard: KeyboardInput };
