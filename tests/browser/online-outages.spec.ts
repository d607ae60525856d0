import { range } from '../../src/engine/board/cells.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { freshSecret } from '../../src/modes/online/secrets.ts';
import { Player } from '../../tools/online/player.ts';
import { fire, nextAnnouncement, place, seat } from '../support/online-games.ts';
import { expect, WITHOUT_WEBGL } from './game.ts';
import { header, test } from './online-fixtures.ts';
import { seatEntry } from './online-screens.ts';

test.use(WITHOUT_WEBGL);

/** Stores these players' seats on the device, each with its latest view. */
const holdSeats = (page, players) =>
  page.addInitScript((entries) => {
    for (const [key, text] of entries) localStorage[`miniflota:${key}`] ??= text;
  }, players.map(seatEntry));

/** The page's regular poll would hide the failures that these tests look for. */
const stopPolling = (page) =>
  page.addInitScript(() => {
    const { setInterval } = window;
    window.setInterval = (action, ms) => setInterval(action, ms === 10_000 ? 1e9 : ms);
  });

/** A scripted opponent does not answer a new tab's presence, so it repeats its own until the page shows it. */
const untilShown = (game, opponent, text) =>
  expect(async () => {
    await opponent.watch();
    await expect(header(game).locator('.rival')).toHaveText(text, { timeout: 1000 });
  }).toPass();

async function battleAt({ address }, terms) {
  const players = await place(await seat([new Player(address), new Player(address)], terms));
  // The page takes the first seat over.
  players[0].socket.close();
  return players;
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('with the server stopped, a fleet, a shot, Resign and Rematch each wait through a reload, and count once @long', async ({
    game,
    page,
    context,
    server,
    opponent,
  }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => (window.hasAskedToPersist = true);
    });
    await page.goto(`${server.address}?join=${opponent.code}`);
    await expect(game.button('Join')).toBeVisible();
    expect(await page.evaluate(() => window.hasAskedToPersist)).toBe(undefined);
    await game.press('Join');
    await expect(game.status).toHaveText(/^Place your fleet/);
    expect(await page.evaluate(() => window.hasAskedToPersist)).toBe(true);
    const storedFiles = () =>
      page.evaluate(async () => (await (await caches.open('miniflota-online')).keys()).length);
    await expect.poll(storedFiles, { timeout: 60_000 }).toBe(2);
    // The HTTP cache would hide a file that the offline copy lacks.
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');

    const duringOutage = async (act, status, afterReload) => {
      await server.stop();
      await act();
      await expect(game.status).toHaveText(status);
      await page.reload();
      await expect(game.status).toHaveText(status);
      await afterReload?.();
      await server.start();
    };
    await duringOutage(
      () => game.press('Start battle'),
      'Reconnecting. Your fleet is waiting to be sent',
      async () => expect(await game.cellsThatAre('ship', 'Your fleet')).toHaveLength(4),
    );
    await expect(game.status).toHaveText(/^Ioana's turn/);
    await opponent.act(fire(0), 0);
    await expect(game.status).toHaveText(/^Your turn/);

    await duringOutage(
      () => game.cell('4 4').tap(),
      'Reconnecting. Your shot is waiting to be sent',
      async () => {
        await game.press('Menu');
        await game.press('Waiting to send');
        await game.expectCell('4 4', 'unknown, targeted');
        await game.cell('5 5').tap();
        await expect(game.alert).toHaveText('Your last move is still being sent.');
      },
    );
    await expect(game.log).toHaveCount(2);
    await expect(game.log.last()).toHaveText(/^You: 4 4/);

    await duringOutage(async () => {
      for (const name of ['Resign', 'Resign']) await game.press(name);
    }, 'Reconnecting. Your resignation is waiting to be sent');
    await expect(game.status).toHaveText(/^Defeat/);
    await duringOutage(
      () => game.press('Rematch'),
      'Defeat. No connection. Your rematch is waiting to be sent',
    );
    await expect(game.status).toHaveText('Defeat. You resigned');
    // The status changes as the connection returns, which may be before the server has the rematch.
    await expect.poll(async () => (await opponent.watch()).wantsRematch).toBe('rival');
    const { events } = await opponent.watch();
    expect(events.map(({ type }) => type).join(' ')).toBe('place place fire fire resign');
  });
});

test('a waiting shot that comes too late is reported, and a salvo’s picks outlast a reload', async ({
  game,
  page,
  server,
  gateway,
}) => {
  const [own, opponent] = await battleAt(server, { rules: PRESETS.salvo, names: ['Ioana', 'Ioana'] });
  await holdSeats(page, [own]);
  await page.goto(`${gateway.address}?join=${own.code}`);
  await game.cell('1 1').tap();
  await page.reload();
  await game.expectCell('1 1', 'unknown, targeted');

  gateway.cut();
  await expect(game.status).toHaveText(/^Reconnecting/);
  // The first salvo has two shells.
  await game.cell('2 2').tap();
  await game.press('Fire');
  await expect(game.status).toContainText('Your shot is waiting');
  expect(await game.cellsThatAre('unknown, targeted')).toEqual(['1 1', '2 2']);
  await game.press('Menu');
  await opponent.act({ type: 'resign' });
  opponent.socket.close();
  gateway.restore();
  await expect(game.alert).toHaveText('Your shot at Ioana was not fired. This game has ended.');
});

test('an outage takes the clock and the claim off the screen, gives time back, and tries no WebSocket meanwhile', async ({
  game,
  page,
  server,
  runOutOfTime,
}) => {
  const [staller, own] = await battleAt(server, { isTimed: true });
  own.socket.close();
  await runOutOfTime(staller.code);
  await holdSeats(page, [own]);
  await page.goto(`${server.address}?join=${own.code}`);
  await expect(game.button('Claim win')).toBeVisible();

  // Firefox delays a WebSocket by up to a minute after failed handshakes.
  const handshakes = [];
  page.on('websocket', (socket) => handshakes.push(socket.url()));
  await server.stop();
  await expect(game.status).toHaveText(/^Reconnecting/);
  await expect(game.button('Claim win').or(page.getByRole('timer'))).toHaveCount(0);
  for (const _ of range(2))
    await page.waitForEvent('requestfailed', (request) => request.url().endsWith('online.json'));
  expect(handshakes).toEqual([]);
  const timeBack = page.waitForFunction(() =>
    /^[1-9]/.test(document.querySelector('[role=timer]')?.textContent),
  );
  await server.start();
  await timeBack;
});

test('the page refreshes the game when it cannot read a broadcast', async ({ game, page, server }) => {
  const [opponent, own] = await battleAt(server);
  await stopPolling(page);
  await holdSeats(page, [own]);
  await page.routeWebSocket(/socket/, (client) =>
    client
      .connectToServer()
      .onMessage((text) =>
        client.send(text.includes('"shot"') ? text.replace('"event":', '"event":null,"was":') : text),
      ),
  );
  await page.goto(`${server.address}?join=${own.code}`);
  opponent.socket.connect();
  await untilShown(game, opponent, /is here/);
  await opponent.act(fire(0), 0);
  await expect(game.status).toHaveText(/^Your turn/);
  for (const { socket } of [opponent, own]) socket.close();
});

test('an idle page skips its polls, and still finds a shot whose announcement was lost', async ({
  game,
  page,
  server,
}) => {
  const [opponent, own] = await battleAt(server);
  await holdSeats(page, [own]);
  // The test runs the page's regular poll by hand, and moves its clock on by as much.
  await page.addInitScript(() => {
    const [{ setInterval }, now] = [window, performance.now.bind(performance)];
    const ticks = [];
    let skipped = 0;
    performance.now = () => now() + skipped;
    window.setInterval = (action, ms) => (ms === 10_000 ? ticks.push(action) : setInterval(action, ms));
    window.tick = () => {
      skipped += 10_000;
      for (const action of ticks) action();
      return new Promise((resolve) => setTimeout(resolve));
    };
  });
  const sent = [];
  await page.routeWebSocket(/socket/, (client) => {
    const upstream = client.connectToServer();
    upstream.onMessage((text) => text.includes('"shot"') || client.send(text));
    client.onMessage((text) => sent.push(text) && upstream.send(text));
  });
  const tick = () => page.evaluate(() => window.tick());
  await page.goto(`${server.address}?join=${own.code}`);
  opponent.socket.connect();
  await untilShown(game, opponent, /is here/);

  const wentIdle = nextAnnouncement(opponent, 'presence', ({ isIdle }) => isIdle);
  await expect(async () => {
    sent.length = 0;
    for (const _ of range(4)) await tick();
    expect(sent).toEqual([]);
  }).toPass();
  await wentIdle;
  await opponent.act(fire(0), 0);

  // The opponent's next poll says that they are not idle.
  await expect(async () => {
    await opponent.watch();
    await tick();
    await expect(game.status).toHaveText(/^Your turn/, { timeout: 1000 });
  }).toPass();
  for (const { socket } of [opponent, own]) socket.close();
});

test('a device with 120 games shows whose turn it is in every one', async ({ game, page, server }) => {
  const [host, guest] = [new Player(server.address), new Player(server.address)];
  const seats = [];
  for (const _ of range(120)) {
    for (const player of [host, guest]) player.secret = freshSecret();
    await seat([host]);
    seats.push({ code: host.code, secret: host.secret, view: host.view });
    await guest.join(host.code);
  }
  for (const { socket } of [host, guest]) socket.close();
  await stopPolling(page);
  await holdSeats(page, seats);
  await page.goto(server.address);
  await game.press('118 more');
  await expect(game.dialog.getByText('Your fleet to place')).toHaveCount(120);
});

test('a rematch says when it is turned down, withdrawn, or asked for by somebody who has left', async ({
  game,
  page,
  server,
}) => {
  const [own, opponent] = await battleAt(server, { names: ['Ioana', 'Ioana'] });
  await opponent.act({ type: 'resign' });
  await holdSeats(page, [own]);
  await page.goto(`${server.address}?join=${own.code}`);
  const opponentSees = () => opponent.watch().then(({ wantsRematch }) => wantsRematch);
  await game.press('Rematch');
  await expect.poll(opponentSees).toBe('rival');
  await game.press('Withdraw');
  await expect.poll(opponentSees).toBe(null);
  await expect(header(game)).toContainText('Ioana is here');

  await game.press('Rematch');
  await expect.poll(opponentSees).toBe('rival');
  await game.press('Menu');
  await opponent.send({ type: 'call-off', round: 1 });
  await expect(game.alert).toHaveText('Ioana wants no rematch.');
  await page.goto(`${server.address}?join=${own.code}`);
  await expect(header(game)).toContainText('Ioana wants no rematch');
  await opponent.send({ type: 'rematch', round: 1 });
  await untilShown(game, opponent, 'Ioana wants a rematch');
  await expect(page.getByText('no rematch')).toHaveCount(0);
  opponent.socket.close();
  await expect(header(game)).toContainText('Ioana wants a rematch, but is away');
});
