import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Player } from '../../tools/online/player.ts';
import { fire, nextAnnouncement } from '../support/online-games.ts';
import { expect, isFiery, WITHOUT_WEBGL } from './game.ts';
import { field, header, test } from './online-fixtures.ts';

test.use(WITHOUT_WEBGL);

test('two phones finish a game through a reload, a cut in mid-shot and a killed server, and then a rematch', async ({
  game: ana,
  elsewhere: ben,
  server,
  gateway,
}) => {
  await ana.page.goto(gateway.address);
  for (const name of ['Friends', 'Play online']) await ana.press(name);
  await field(ana, 'Your name').fill('<b>Ana</b>');
  await expect(ana.button('Sonar')).toHaveAttribute('aria-pressed', 'true');
  await ana.press('Invite');
  const link = await field(ana, 'Invitation link').inputValue();
  expect(link).toMatch(new RegExp(`^${gateway.address}\\?join=\\w{6}$`));
  for (const name of ['Close', 'Start battle']) await ana.press(name);
  await expect(ana.status).toHaveText(/^Waiting/);

  await ben.page.goto(link.replace(gateway.address, server.address));
  await expect(ben.page.getByRole('heading', { name: '<b>Ana</b> invites you' })).toBeVisible();
  await expect(ben.page.getByText('Each miss shows how many steps')).toBeVisible();
  await field(ben, 'Your name').fill('Ben');
  await ben.press('Join');
  await ben.type('3 3', '5 2', '5 6');
  await expect(header(ana)).toHaveText('Ben is here');
  const bens = await ben.cellsThatAre('ship', 'Your fleet');
  await ben.page.reload();
  await ben.press('Start battle');
  await expect(ben.status).toHaveText(/turn/);
  expect(await ben.cellsThatAre('ship', 'Your fleet')).toEqual(bens);

  const water = await ana.cellsThatAre('empty', 'Your fleet');
  const benMisses = async () => {
    await expect(ben.status).toHaveText(/^Your turn/);
    await ben.cell(water.pop()).tap();
    await expect(ben.status).toHaveText(/^(<b>Ana<\/b>'s turn|Reconnecting)/);
  };
  const anaHits = async () => {
    await expect(ana.status).toHaveText(/^Your turn/);
    await ana.cell(bens.shift()).tap();
  };
  const starts = Number((await ben.status.textContent()).startsWith('Your turn'));
  if (starts) await benMisses();
  const [firstHit] = bens;
  await anaHits();
  await ana.expectPixels(ana.cell(firstHit), isFiery, 0.02);
  await benMisses();

  await ana.page.reload();
  await expect(header(ana)).toHaveText('Ben is here');
  await expect(ana.log).toHaveCount(starts + 2);
  await expect(ana.status).toHaveText('Your turn. Ben missed');
  await expect(ben.status).toHaveText(/^<b>Ana<\/b>'s turn.*steps? away/);
  gateway.loseReplies();
  await anaHits();
  await expect(ben.log).toHaveCount(starts + 3);
  gateway.cut();
  await expect(ana.status).toHaveText(/^Reconnecting/);
  await expect(header(ben)).toHaveText('<b>Ana</b> is away');
  await benMisses();
  gateway.restore();
  await expect(ana.log).toHaveCount(starts + 4);

  await anaHits();
  await expect(ben.status).toHaveText(/^Your turn/);
  await server.stop('SIGKILL');
  await expect(ben.status).toHaveText(/^Reconnecting/);
  await ben.cell(water.pop()).tap();
  await server.start();
  await expect(ana.log).toHaveCount(starts + 6);
  await anaHits();
  await expect(ana.status).toHaveText(/^Victory/);
  await expect(ben.status).toHaveText(/^Defeat/);
  await expect(ben.log).toHaveCount(starts + 7);
  await expect(ana.page.locator('.summary')).toHaveText('You1–0Ben');
  await expect(ana.page.getByRole('img', { name: 'stars' })).toHaveCount(0);

  await ana.press('Review');
  await expect(ana.page.getByRole('heading', { name: /^Won/ })).toBeInViewport({
    ratio: 1,
  });
  await ben.press('Rematch');
  await expect(ana.alert).toContainText('Ben · Wants a rematch');
  for (const name of ['Open', 'Rematch']) await ana.press(name);
  await Promise.all([ana.press('Start battle'), ben.press('Start battle')]);
  await expect(header(ana)).toHaveText(/Ben is here.*1–0/);
  await expect(ben.status).toHaveText('Your turn. The loser of the last game starts');
  for (const name of ['Resign', 'Resign']) await ana.press(name);
  await expect(ben.status).toHaveText('Victory. <b>Ana</b> resigned');
  await expect(ben.page.locator('.summary')).toContainText('1–1');
  for (const name of ['Menu', 'Records']) await ana.press(name);
  await expect(ana.dialog).toContainText(/Online · Sonar\s*Wins\s*1 of 2/);
  await ana.press('Online · Sonar · Ben');
  await expect(ana.status).toHaveText(/^Review/);
});

/** Counts how often the bell rings, and sets the device's clock three hours wrong. */
function prepare(bellAt) {
  const { start } = AudioBufferSourceNode.prototype;
  Object.assign(window, { bells: 0 });
  AudioBufferSourceNode.prototype.start = function (...args) {
    window.bells += Number(Math.abs(args[1] - bellAt) < 0.01);
    window.isSoundReady ||= this.buffer.duration > 20;
    start.apply(this, args);
  };
  const { now } = Date;
  Date.now = () => now() + 3 * 3_600_000;
}

test('a timed game: by typed code, called back by bell and title, moved to another browser, and claimed @long', async ({
  game,
  page,
  elsewhere: laptop,
  server,
  opponent,
  runOutOfTime,
}) => {
  await page.addInitScript(
    prepare,
    JSON.parse(readFileSync('assets/sounds/sprite.json', 'utf8')).bell[0] / 1000,
  );
  await page.goto(`${server.address}?mode=online`);
  await field(game, 'Have a code?').fill('hello');
  await game.press('Open');
  await expect(game.alert).toContainText('“hello” is not a game’s code');
  await field(game, 'Have a code?').fill('222 222');
  await game.press('Open');
  await expect(game.alert).toContainText('No game has this code');
  await field(game, 'Have a code?').fill(` ${opponent.code.toLowerCase().replace(/.../, '$&-')} `);
  for (const name of ['Open', 'Join', 'Start battle']) await game.press(name);
  await expect(game.status).toHaveText(/^Ioana's turn/);
  await expect(page.getByRole('timer')).toHaveCount(0);
  await opponent.watch();
  await expect(page.getByRole('timer')).toHaveText(/^[3-6]\d s$/);
  await expect(game.button('Hint')).toHaveCount(0);
  await game.cell('1 1').tap();
  await expect(game.alert).toHaveText('It is not your turn yet.');

  await opponent.send({ type: 'react', reaction: 'luck' });
  await expect(header(game)).toContainText('Ioana: Good luck!');
  await expect(page.getByRole('img', { name: /^Ioana: 3 ships/ }).locator('.is-reaction')).toBeVisible();
  const sent = nextAnnouncement(opponent, 'reaction');
  await game.press('Ouch!');
  expect((await sent).reaction).toBe('ouch');
  for (const name of ['Menu', 'Friends', 'Your player']) await game.press(name);
  await page.getByLabel('Hide my friend’s reactions').check();
  await expect(async () => {
    await page.getByLabel('Your name').tap();
    expect(await page.evaluate(() => window.isSoundReady)).toBe(true);
  }).toPass();
  for (const name of ['Close', 'Their turn']) await game.press(name);
  await expect(page.locator('.speech')).toHaveText('');
  await page.evaluate(() => {
    const shownReaction = document.querySelector('.speech');
    new MutationObserver(() => (window.said += shownReaction.textContent)).observe(shownReaction, {
      childList: true,
    });
    window.said = '';
  });
  await opponent.send({ type: 'react', reaction: 'ouch' });
  await game.setHidden(true);
  await opponent.act(fire(0), 0);
  await expect(page).toHaveTitle('Your turn · Miniflota');
  await page.waitForFunction(() => window.bells === 1);
  expect(await page.evaluate(() => window.said)).toBe('');
  await game.setHidden(false);

  await game.press('Menu');
  await game.press('Your turn Ioana · Mini');
  await game.press('Device');
  const ownLink = await field(game, 'Your own link').inputValue();
  await game.press('Close');
  await laptop.page.goto(page.url());
  await expect(laptop.alert.last()).toContainText('two players already');
  await laptop.page.goto(ownLink);
  for (const name of ['Yes', 'Your turn Ioana']) await laptop.press(name);
  await laptop.cell('4 4').tap();
  expect(laptop.page.url()).not.toContain('#');
  await expect(game.log).toHaveCount(2);
  await expect(page).toHaveTitle('Miniflota');

  await runOutOfTime(opponent.code);
  await game.setHidden(false);
  await game.press('Claim win');
  await expect(laptop.status).toHaveText('Victory. Ioana ran out of time');
});

test('a question from one round does nothing in the next, and a dialog closes when the game is called off', async ({
  game,
  page,
  server,
  opponent,
}) => {
  await page.goto(`${server.address}?join=${opponent.code}`);
  for (const name of ['Join', 'Start battle', 'Resign']) await game.press(name);
  const seat = await page.evaluate(
    (code) => JSON.parse(localStorage[`miniflota:seat:${code}`]),
    opponent.code,
  );
  const otherDevice = Object.assign(new Player(server.address), { code: seat.code, secret: seat.secret });
  await opponent.act({ type: 'resign' });
  for (const player of [opponent, otherDevice]) await player.send({ type: 'rematch', round: 1 });
  otherDevice.socket.close();
  await expect(page.locator('main.placement')).toBeVisible();
  for (const name of ['Resign', 'Device']) await game.press(name);
  await expect(game.status).toHaveText(/^Place your fleet/);

  await opponent.send({ type: 'call-off', round: 2 });
  await expect(page.getByText('Ioana called the game off.')).toBeVisible();
  await expect(game.dialog).toHaveCount(0);
});

test('a static host says what online play needs, offers a challenge link, and asks nobody else', async ({
  game,
  page,
  staticHost,
}) => {
  const [site, asked] = [await staticHost('dist'), []];
  page.on('request', (request) => asked.push(request.url()));
  page.on('websocket', (socket) => asked.push(socket.url()));
  await page.goto(`${site}/?mode=online`);
  await expect(page.getByText('needs a Miniflota server')).toBeVisible();
  expect([...(await game.layoutFaults()), ...(await game.axeFaults())]).toEqual([]);
  await game.press('Send a challenge link');
  await expect(game.button('Share this fleet')).toBeVisible();
  expect(
    asked
      .filter((url) => !url.startsWith(site) || url.includes('online-'))
      .filter((url) => !/^(data|blob):/.test(url)),
  ).toEqual([]);
});

test('a page that is too old for the server, or whose online code is gone, is told to update', async ({
  game,
  page,
  errors,
}) => {
  await page.routeWebSocket(/socket/, (client) => {
    const server = client.connectToServer();
    client.onMessage((message) => server.send(message.replace('"protocol":1', '"protocol":0')));
  });
  await page.route('**/online-*.js', (route) => route.fulfill({ status: 404 }));
  await page.goto('./?join=K7M4TQ');
  await expect(page.getByText('Online play did not load')).toBeVisible();
  expect(errors.splice(0).join()).toContain('404');
  await page.unrouteAll();
  await game.press('Retry');
  await expect(game.button('Update the game')).toBeVisible();
  expect(page.url()).toContain('join=K7M4TQ');
});

test('a static build plays on the server that it names, and may reach no other @long', async ({
  game,
  page,
  server,
  staticHost,
  errors,
}, { outputDir }) => {
  const folder = `${outputDir}/site`;
  execFileSync('npx', ['vite', 'build', '--outDir', folder], {
    env: { ...process.env, ONLINE_SERVER: server.address },
  });
  const site = await staticHost(folder);
  await page.goto(`${site}/?mode=online`);
  await game.press('Invite');
  await expect(field(game, 'Invitation link')).toHaveValue(new RegExp(`^${site}/\\?join=`));
  const policy = await page.locator('meta[http-equiv]').getAttribute('content');
  const { origin } = new URL(server.address);
  expect(policy).toContain(`connect-src 'self' ${origin.replace('http', 'ws')} ${origin};`);
  expect(errors).toEqual([]);
  await game.press('Close');
  await server.stop();
  await expect(game.status).toHaveText(/^Reconnecting/);
  await server.start();
  await expect(game.status).toHaveText(/^Place your fleet/);
});
