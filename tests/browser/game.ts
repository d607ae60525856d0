import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { PNG } from 'pngjs';
import { findBrowser } from '../../tools/setup/find-browser.ts';
import { findLayoutFaults } from './layout-faults.ts';

export { expect };

export const MATRIX = 'LED matrix';

export const PHONE = { width: 390, height: 664 };
export const DESKTOP = { width: 1280, height: 720 };
export const SIZES = [
  { width: 320, height: 568 },
  PHONE,
  { width: 844, height: 390 },
  { width: 768, height: 1024 },
  DESKTOP,
];

/** For `test.use`. Software WebGL is slow, so tests that are not about graphics use the Canvas renderer. */
export const WITHOUT_WEBGL = {
  launchOptions: { executablePath: findBrowser(), args: ['--disable-gpu', '--disable-3d-apis'] },
};

/** The buttons that a phone may have under More. */
const UNDER_MORE =
  /^(Type|Log|How to play|Export|Device|Resign|Notify me|Other rules|Call off|Block|Calendar|Another|Keep|Your name|Full speed)/;

/** The page object. It drives the game as a player does: by role and name, with real input. */
export class Game {
  /** Browsers that Playwright does not drive pass their own versions of `page` and `expect`. */
  constructor(page, expectation = expect) {
    this.page = page;
    this.expect = expectation;
    this.status = page.getByRole('status', { name: 'Game status' });
    this.alert = page.getByRole('alert');
    this.log = page.getByRole('log', { name: 'Shot log' }).locator('li');
    this.command = page.getByRole('textbox', { name: 'Command' });
    this.dialog = page.getByRole('dialog');
    this.more = page.locator('.tools > .is-more');
  }

  async open(address = '') {
    await this.page.goto(`./${address}`);
    await this.canvasReady();
  }

  async canvasReady() {
    await this.expect(this.page.locator('#stage')).toHaveCSS('opacity', '1');
  }

  /** Waits until everything takes taps again. */
  async settled() {
    await this.page.waitForFunction(
      () => document.querySelector('main') && !document.querySelector('[data-settling], [data-shielded]'),
    );
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name: new RegExp(`^${name}`) });
  }

  /** Presses a button of the top layer. If it is not there but More is, it looks under More, as a player would. */
  async press(name) {
    const layer = (await this.dialog.count()) > 0 ? this.dialog : this.page;
    const button = this.button(name, layer).first();
    if (layer === this.page && UNDER_MORE.test(name)) {
      await this.expect(button.or(this.more).first()).toBeVisible();
      if (!(await button.isVisible())) await this.more.tap();
    }
    await button.tap();
  }

  /** Opens More. A large screen may have none, because all the controls are in its bar. */
  async openMore() {
    await this.expect(this.page.locator('.tools')).toBeVisible();
    if (await this.more.isVisible()) await this.more.tap();
  }

  grid(board) {
    return this.page.getByRole('grid', { name: board });
  }

  cell(at, board = 'Enemy waters') {
    const [row, col] = at.split(' ');
    return this.grid(board).getByLabel(`Row ${row}, column ${col}:`);
  }

  async expectCell(at, state, board = 'Enemy waters') {
    await this.expect(this.cell(at, board)).toHaveAttribute('aria-label', new RegExp(`: ${state}$`));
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
    await this.expect(locators[0]).toBeVisible();
    await this.settled();
    const points = await Promise.all(locators.map((locator) => this.centreOf(locator)));
    for (const point of points) await this.page.touchscreen.tap(...point);
  }

  async type(...lines) {
    await this.expect(this.status).toBeAttached();
    if (!(await this.command.isVisible())) await this.press('Type');
    for (const line of lines) {
      await this.command.fill(line);
      await this.command.press('Enter');
    }
  }

  async startBattle(seed, more = '') {
    await this.open(`?mode=classic&seed=${seed}${more}`);
    await this.press('Start battle');
    await this.expect(this.status).toHaveText(/^Your turn/);
  }

  /** Fires and waits for the round to end. */
  async fire(at, how = () => this.cell(at).tap()) {
    await how();
    await this.expect(this.log.filter({ hasText: `You: ${at},` })).toHaveCount(1);
    await this.expect(this.status).toHaveText(/^(Your turn|Victory|Defeat)/);
  }

  /** The share of an element's pixels for which `matches(red, green, blue)` holds. */
  async share(locator, matches) {
    const { data } = PNG.sync.read(await this.page.screenshot({ clip: await locator.boundingBox() }));
    let count = 0;
    for (let at = 0; at < data.length; at += 4) if (matches(data[at], data[at + 1], data[at + 2])) count++;
    return count / (data.length / 4);
  }

  async expectPixels(locator, matches, atLeast) {
    await this.expect.poll(() => this.share(locator, matches)).toBeGreaterThan(atLeast);
  }

  /** Playwright always reports a visible page, so hiding is simulated. */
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

  async axeFaults() {
    if (!(await this.page.evaluate(() => 'axe' in window))) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() =>
      window.axe.run({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } }),
    );
    return violations.flatMap(({ id, nodes }) => nodes.slice(0, 2).map(({ html }) => `${id}: ${html}`));
  }

  /** Holds a finger down on an element until `isDone` resolves. */
  async hold(locator, isDone) {
    const [x, y] = await this.centreOf(locator);
    const touch = await this.page.context().newCDPSession(this.page);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    await isDone();
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await touch.detach();
  }

  layoutFaults({ mayScroll = false } = {}) {
    return this.page.evaluate(findLayoutFaults, { mayScroll });
  }
}

/** The ring of a miss. Fog is as light, but less green. */
export const isPale = (red, green, blue) => red > 110 && green > red + 25 && blue > 165;
export const isFiery = (red, _, blue) => red > 200 && red > blue + 70;
/** The white of a ship's sides and upperworks, which is lighter than any fog. */
export const isSteel = (red, green, blue) => red > 180 && green > 195 && blue > 205;
export const isRed = (red, green, blue) => red > 200 && green < 110 && blue < 110;
export const isBlue = (red, green, blue) => blue > 200 && red < 110 && green < 170;

export const test = base.extend({
  /** A test fails on any console error or uncaught exception, unless it removes that from this list. */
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
