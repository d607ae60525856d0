import { test as base, expect } from '@playwright/test';
import { PNG } from 'pngjs';

export { expect };

export const PHONE = { width: 390, height: 664 };
export const DESKTOP = { width: 1280, height: 720 };
export const SCREENS = [
  { width: 320, height: 568 },
  PHONE,
  { width: 844, height: 390 },
  { width: 768, height: 1024 },
  DESKTOP,
];

/** The game as a player meets it: by role and name, with real input. */
export class Game {
  constructor(page) {
    this.page = page;
    this.status = page.getByRole('status', { name: 'Game status' });
    this.alert = page.getByRole('alert');
    this.log = page.getByRole('log', { name: 'Shot log' }).locator('li');
    this.command = page.getByRole('textbox', { name: 'Command' });
    this.dialog = page.getByRole('dialog');
  }

  async open(address = '') {
    await this.page.goto(`./${address}`);
    await this.canvasReady();
  }

  async canvasReady() {
    await expect(this.page.locator('#stage')).toHaveCSS('opacity', '1');
  }

  /** Waits until a new screen takes taps. */
  async settled() {
    await expect(this.page.locator('main')).toHaveCSS('pointer-events', 'auto');
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name: new RegExp(`^${name}`) });
  }

  async press(name) {
    await this.button(name, (await this.dialog.count()) > 0 ? this.dialog : this.page)
      .first()
      .tap();
  }

  grid(board) {
    return this.page.getByRole('grid', { name: board });
  }

  cell(at, board = 'Enemy waters') {
    const [row, col] = at.split(' ');
    return this.grid(board).getByLabel(`Row ${row}, column ${col}:`);
  }

  async expectCell(at, state, board = 'Enemy waters') {
    await expect(this.cell(at, board)).toHaveAttribute('aria-label', new RegExp(`: ${state}$`));
  }

  labels(board) {
    return this.grid(board)
      .getByRole('gridcell')
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  }

  async cellsThatAre(state, board = 'Enemy waters') {
    const labels = (await this.labels(board)).filter((label) => new RegExp(`: ${state}$`).test(label));
    return labels.map((label) => label.match(/\d+/g).slice(0, 2).join(' '));
  }

  async centreOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Taps as fast as the browser takes them, waiting for nothing in between. */
  async tapQuickly(locators) {
    await expect(locators[0]).toBeVisible();
    await this.settled();
    const points = await Promise.all(locators.map((locator) => this.centreOf(locator)));
    for (const point of points) await this.page.touchscreen.tap(...point);
  }

  async type(...lines) {
    await expect(this.status).toBeAttached();
    if (!(await this.command.isVisible())) await this.press('Type');
    for (const line of lines) {
      await this.command.fill(line);
      await this.command.press('Enter');
    }
  }

  async startBattle(seed, more = '') {
    await this.open(`?mode=classic&seed=${seed}${more}`);
    await this.press('Start battle');
    await expect(this.status).toHaveText(/^Your turn/);
  }

  /** Fires and waits for the round to end. */
  async fire(at, how = () => this.cell(at).tap()) {
    await how();
    await expect(this.log.filter({ hasText: `You: ${at},` })).toHaveCount(1);
    await expect(this.status).toHaveText(/^(Your turn|Victory|Defeat)/);
  }

  /** The share of an element's pixels for which `matches(red, green, blue)` holds. */
  async share(locator, matches) {
    const { data } = PNG.sync.read(await this.page.screenshot({ clip: await locator.boundingBox() }));
    let count = 0;
    for (let at = 0; at < data.length; at += 4) if (matches(data[at], data[at + 1], data[at + 2])) count++;
    return count / (data.length / 4);
  }

  async expectPixels(locator, matches, atLeast) {
    await expect.poll(() => this.share(locator, matches)).toBeGreaterThan(atLeast);
  }

  /** Playwright always fakes a visible page, so hiding is played out by hand. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      Object.defineProperty(document, 'visibilityState', {
        value: value ? 'hidden' : 'visible',
        configurable: true,
      });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  /** What is wrong with the layout: parts off the screen, overlapping, clipped or too small to tap. */
  layoutFaults() {
    return this.page.evaluate(() => {
      const root = document.querySelector('dialog[open]') ?? document.body;
      const isScreen = root === document.body;
      const isShown = (element) =>
        element.checkVisibility() && !element.closest('.unseen, .log, .shows-inside .counters');
      const nameOf = (element) => element.ariaLabel ?? element.textContent;
      const parts = [
        ...root.querySelectorAll('button, select, input[type=text], [role=grid], [role=status], [role=img]'),
      ].filter(isShown);
      const faults = [];
      parts.forEach((part, index) => {
        const box = part.getBoundingClientRect();
        if (
          box.left < 0 ||
          box.right > innerWidth ||
          (isScreen && (box.top < 0 || box.bottom > innerHeight))
        ) {
          faults.push(`off screen: ${nameOf(part)}`);
        }
        if (part.matches('button, select') && Math.min(part.offsetWidth, part.offsetHeight) < 44)
          faults.push(`small: ${nameOf(part)}`);
        for (const other of parts.slice(index + 1)) {
          const { left, right, top, bottom } = other.getBoundingClientRect();
          const overlap = Math.min(
            Math.min(right, box.right) - Math.max(left, box.left),
            Math.min(bottom, box.bottom) - Math.max(top, box.top),
          );
          if (overlap > 1 && !part.contains(other))
            faults.push(`overlap: ${nameOf(part)} and ${nameOf(other)}`);
        }
      });
      const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const { parentElement, textContent } = texts.currentNode;
        if (
          !textContent.trim() ||
          !isShown(parentElement) ||
          parentElement.closest('svg, select, [aria-hidden]')
        )
          continue;
        const range = document.createRange();
        range.selectNode(texts.currentNode);
        const text = range.getBoundingClientRect();
        const holder = parentElement.closest('button, [role=status], [role=img], dialog, main');
        const box = holder.getBoundingClientRect();
        const spillsDown =
          !holder.matches('dialog') && (text.top < box.top - 8 || text.bottom > box.bottom + 8);
        if (text.left < box.left - 1 || text.right > box.right + 1 || spillsDown)
          faults.push(`clipped: ${textContent}`);
      }
      const { scrollWidth, scrollHeight } = document.documentElement;
      return scrollWidth > innerWidth || scrollHeight > innerHeight
        ? [...faults, 'the page scrolls']
        : faults;
    });
  }
}

export const isPale = (red, green, blue) => red > 150 && green > 190 && blue > 200;
export const isFiery = (red, _, blue) => red > 200 && red > blue + 70;
export const isSteel = (red) => red > 100;

export const test = base.extend({
  /** Every test fails on a console error or an uncaught exception that it does not take off this list. */
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (error) => errors.push(error.error().stack));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  game: ({ page }, use) => use(new Game(page)),
});
