import { findFullBrowser } from '../../tools/setup/find-browser.ts';
import { startPushService } from '../support/push-service.ts';
import { expect, Game, WITHOUT_WEBGL } from './game.ts';
import { test as base, field, header } from './online-fixtures.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  pushService: async ({}, use) => {
    const service = await startPushService();
    await use(service);
    service.stop();
  },
  serverFlags: ({ pushService }, use) => use(['--push-services', pushService.origin]),
});

test.use({
  launchOptions: {
    executablePath: findFullBrowser(),
    args: [...WITHOUT_WEBGL.launchOptions.args, '--host-resolver-rules=MAP flota.test 127.0.0.1'],
  },
});

/** The one stand-in. A real `subscribe` would call the browser's own push service. */
function subscribeTo({ endpoint, p256dh, auth }) {
  const subscription = { endpoint, toJSON: () => ({ endpoint, keys: { p256dh, auth } }) };
  if (window.PushManager) PushManager.prototype.subscribe = async () => subscription;
}

/** A browser whose pages come and go, while its service worker receives what the mock push service is sent. */
async function phoneOn(browser, site, inbox, { errors, locale }) {
  const context = await browser.newContext({
    serviceWorkers: 'allow',
    permissions: ['notifications'],
    locale,
  });
  context.on('weberror', (error) => errors.push(error.error().stack));
  await context.addInitScript(subscribeTo, inbox.subscription);
  const devtools = await context.newCDPSession(await context.newPage());
  const registered = new Promise((resolve) =>
    devtools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first),
    ),
  );
  await devtools.send('ServiceWorker.enable');
  const inWorker = (run) => context.serviceWorkers().at(-1).evaluate(run);
  const shown = () =>
    inWorker(async () =>
      (await registration.getNotifications()).map(({ title, body }) => `${title}: ${body}`),
    );
  return {
    shown,
    close: () => context.close(),
    async open(address) {
      const game = new Game(await context.newPage());
      await game.page.goto(address);
      return game;
    },
    /** Delivers the next message, checks that it is the only notification on show, and taps it. */
    async tap(text) {
      await expect.poll(() => inbox.received.length).toBeGreaterThan(0);
      const { registrationId } = await registered;
      for (const { text: data } of inbox.received.splice(0))
        await devtools.send('ServiceWorker.deliverPushMessage', {
          origin: new URL(site).origin,
          registrationId,
          data,
        });
      await expect.poll(shown).toEqual([expect.stringMatching(text)]);
      // Only a real tap may open a window, so the test opens the address that the worker asks for.
      const address = await inWorker(async () => {
        const [notification] = await registration.getNotifications();
        const opened = new Promise((resolve) => Object.assign(clients, { openWindow: resolve }));
        dispatchEvent(
          Object.assign(new NotificationEvent('notificationclick', { notification }), { waitUntil: () => 0 }),
        );
        return opened;
      });
      return this.open(address);
    },
  };
}

test('a slow game, with each page closed between moves, is played from notification to notification', async ({
  browser,
  gateway: { address: site },
  pushService,
  errors,
}) => {
  const [ana, tom] = await Promise.all(
    ['en', 'es'].map((locale) => phoneOn(browser, site, pushService.inbox(), { errors, locale })),
  );
  const turnOn = async (game, button, confirmation) => {
    if (!(await game.button(button).isVisible())) await game.openMore();
    await game.press(button);
    await expect(game.alert).toContainText(confirmation);
  };

  let game = await ana.open(`${site}?mode=online&rules=mini`);
  await field(game, 'Your name').fill('Ana');
  await game.press('Invite');
  const link = await field(game, 'Invitation link').inputValue();
  await game.press('Close');
  await expect(game.button('Notify me')).toHaveCount(0);
  await game.press('Start battle');
  await expect(game.status).toHaveText(/^Waiting/);
  const [ships, water] = [
    await game.cellsThatAre('ship', 'Your fleet'),
    await game.cellsThatAre('empty', 'Your fleet'),
  ];
  await turnOn(game, 'Notify me', 'You will be notified');
  await game.page.close();

  game = await tom.open(link);
  await field(game, 'Tu nombre').fill('Tom');
  await game.press('Unirse');
  await expect(header(game)).toContainText('Ana no está');
  const joined = await ana.tap(/^Tom has joined: Your duel is on\.$/);
  expect(joined.page.url()).toBe(link);
  await expect(joined.status).toHaveText(/^Waiting/);
  await expect(header(game)).toContainText('Ana está aquí');
  await joined.page.close();
  await expect(header(game)).toContainText('Ana no está');

  const cellIn = ({ page }, at) =>
    page.locator('.of-opponent').getByLabel(new RegExp(`^\\D+${at.replace(' ', '\\D+')}:`));
  await game.page.locator('main .is-main').tap();
  await expect(game.page.locator('.status strong')).toHaveText(/^(Tu turno|Turno de Ana)/);
  const tomFires = async (at) => {
    await cellIn(game, at).tap();
    await expect(cellIn(game, at)).toHaveAccessibleName(/tocado|hundido|agua/);
  };
  if (await game.page.getByText('Tu turno').isVisible()) await tomFires(water.pop());
  await turnOn(game, 'Avísame', 'Recibirás un aviso');
  await expect(header(game)).toContainText('Ana jugó hace un momento');
  // The nudge takes the place of the notification about her turn.
  await game.press('Dar toque');
  await expect(game.button('Enviado')).toBeVisible();
  const tomsWater = await game.page
    .locator('.of-own [role=gridcell]')
    .evaluateAll((cells) =>
      cells
        .filter((cell) => /vac/.test(cell.ariaLabel))
        .map((cell) => cell.ariaLabel.match(/\d+/g).join(' ')),
    );
  await game.page.close();

  for (const [turn, at] of ships.entries()) {
    game = await ana.tap(turn === 0 ? /^Tom nudges you/ : /^Your turn: Tom (hit|sank) one of your ships\.$/);
    if (turn === 0) await expect(header(game)).toContainText('Tom nudged you');
    await game.cell(tomsWater.pop()).tap();
    await expect(game.status).toHaveText(/^Tom's turn/);
    expect(await ana.shown()).toEqual([]);
    await game.page.close();
    game = await tom.tap(/^Tu turno: Ana falló\.$/);
    await tomFires(at);
    await game.page.close();
  }
  game = await ana.tap(/^Defeat: Tom won this one/);
  await expect(game.status).toHaveText(/^Defeat/);
  await Promise.all([ana.close(), tom.close()]);
});

test('where push cannot work, Notify me says why @long', async ({ browser, server }) => {
  const reasonIn = async (address, options) => {
    const context = await browser.newContext(options);
    // The canvas is not needed here, so its script is left pending.
    await context.route('**/stage-*', () => 'pending');
    const game = new Game(await context.newPage());
    await game.page.goto(`${address}?mode=online`);
    for (const name of ['Invite', 'Close', 'Start battle', 'Notify me']) await game.press(name);
    const text = await game.dialog.textContent();
    const links = await field(game, 'Your own link').count();
    await context.close();
    return [text, links];
  };
  expect(await reasonIn(server.address.replace('127.0.0.1', 'flota.test'))).toEqual([
    expect.stringContaining('plain http'),
    0,
  ]);
  expect(
    await reasonIn(server.address, { userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)' }),
  ).toEqual([expect.stringContaining('Add to Home Screen'), 1]);
  expect(await reasonIn(server.address)).toEqual([expect.stringContaining('does not allow'), 0]);
});
