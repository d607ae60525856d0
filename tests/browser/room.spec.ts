import { readdirSync, readFileSync } from 'node:fs';
import { Kysely } from 'kysely';
import { postgresBackend } from '../../server/store/postgres.ts';
import { sqliteDialect } from '../../server/store/sqlite.ts';
import { positionOf } from '../../src/engine/board/cells.ts';
import { dailyFleet } from '../../src/engine/match/daily.ts';
import { Member } from '../../tools/online/member.ts';
import { PostgresCluster } from '../../tools/online/postgres-cluster.ts';
import { ServerProcess } from '../../tools/online/server-process.ts';
import { fire, place } from '../support/online-games.ts';
import { skipTime, storedRoom } from '../support/rooms.ts';
import { expect, Game, isFiery, isSteel, WITHOUT_WEBGL } from './game.ts';
import { test as base, field } from './online-fixtures.ts';

const test = base.extend({
  database: async ({ server: _ }, use, { outputDir }) => {
    const database = new Kysely({ dialect: sqliteDialect(outputDir) });
    await use(database);
    await database.destroy();
  },
  /** Opens an address in another browser. */
  visit: async ({ browser, errors }, use) => {
    const contexts = [];
    await use(async (address, options) => {
      contexts.push(await browser.newContext(options));
      contexts.at(-1).on('weberror', (error) => errors.push(error.error().stack));
      const game = new Game(await contexts.at(-1).newPage());
      await game.page.goto(address);
      return game;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  /** Scripted members, of whom the first has made a room and the others have joined it. */
  crew: async ({ server }, use) => {
    const members = [];
    await use(async (...names) => {
      for (const name of names) {
        const member = new Member(server.address);
        members.push(member);
        await member.register(name);
        await (members.length === 1 ? member.createRoom() : member.joinRoom(members[0].roomCode));
      }
      return members;
    });
    for (const { socket } of members) socket.close();
  },
});

test.use(WITHOUT_WEBGL);

const HELD_SECONDS = 300;
const at = (cell) => Object.values(positionOf(7, cell)).join(' ');
const table = ({ page }, name = 'Standings') => page.getByRole('table', { name });
/** Each row's place, name and last figure. */
const standingsOn = (game) =>
  table(game)
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map(({ cells }) => [0, 1, cells.length - 1].map((index) => cells[index].textContent).join(' ')),
    );

async function join(game, name) {
  await field(game, 'Your name').fill(name);
  await game.press('Join');
  await expect(game.page.locator('main.room')).toBeVisible();
  return game;
}

/** Skips the countdown, and returns the cells that sink the fleet after so many misses. */
async function beginRound(database, code, round) {
  await expect.poll(async () => (await storedRoom(database, code)).race?.round).toBe(round);
  await skipTime(database, code, 6);
  const ships = (await storedRoom(database, code)).race.fleet.flat();
  const water = [...Array(49).keys()].filter((cell) => !ships.includes(cell));
  return (misses) => [...water.slice(0, misses), ...ships];
}

/** Waits for the round's end, and puts that in the future, so that the next round does not start by itself. */
async function holdResults(database, code) {
  await expect.poll(async () => (await storedRoom(database, code)).race.endedAt).not.toBeNull();
  await skipTime(database, code, -HELD_SECONDS);
}

async function hunt(game, cells) {
  await expect(game.status).toHaveText(/^Your turn/);
  await game.tapQuickly(cells.map((cell) => game.cell(at(cell))));
}

/** `servers` holds one server, or two that share a store. */
async function playRace({ game: marta, visit }, servers, database) {
  const addressOf = (index, query) => servers[index % servers.length].address + query;
  await marta.page.goto(addressOf(0, ''));
  await marta.press('Friends');
  await marta.press('Create room');
  await field(marta, 'Room name').fill('<b>Crew</b>');
  await field(marta, 'Your name').fill('Marta');
  await marta.press('Create room');
  const { search } = new URL(await field(marta, 'Room link').inputValue());
  const code = search.slice(-6);
  const screen = await visit(addressOf(1, `${search}&screen=1`), { viewport: { width: 960, height: 540 } });
  const tom = await join(await visit(addressOf(1, search)), '<i>Tom');
  const ana = await visit(addressOf(2, '?mode=online'));
  await field(ana, 'Have a code?').fill(code.toLowerCase().replace(/^.../, '$& '));
  await ana.press('Open');
  await expect(ana.page.getByRole('heading', { name: '<b>Crew</b>' })).toBeVisible();
  await join(ana, 'Ana');
  await expect(screen.page.locator('.arrivals li')).toHaveText(['Marta', '<i>Tom', 'Ana']);
  await expect(tom.page.getByText('Each miss shows how many steps')).toBeVisible();
  await expect(marta.button('Members, 3 here')).toBeVisible();
  await marta.press('Start race');

  let cells = await beginRound(database, code, 1);
  await hunt(marta, cells(0));
  await expect(marta.status).toHaveText('Waiting for 2 racers');
  await expect(screen.page.getByRole('img', { name: '4 shots, 3 of 3 sunk' })).toBeVisible();
  await expect(screen.page.getByRole('grid')).toHaveCount(0);
  await hunt(tom, cells(1).slice(0, 2));
  await expect(tom.log).toHaveCount(2);
  await tom.expectPixels(tom.cell(at(cells(0)[0])), isFiery, 0.02);
  await expect(tom.page.getByText('2nd of 3')).toBeVisible();

  for (const server of servers) await server.stop();
  await expect(ana.status).toHaveText(/^Reconnecting/);
  await ana.cell(at(cells(2)[0])).tap();
  await Promise.all(servers.map((server) => server.start()));
  await expect(ana.log).toHaveCount(1);
  await tom.page.reload();
  await expect(tom.log).toHaveCount(2);
  await hunt(tom, cells(1).slice(2));
  const noor = await join(await visit(addressOf(3, search)), 'Noor');
  await expect(noor.page.getByRole('heading', { name: 'You play from the next round' })).toBeVisible();
  await hunt(ana, cells(2).slice(1));
  await holdResults(database, code);
  for (const game of [marta, tom, ana, noor, screen])
    await expect.poll(() => standingsOn(game)).toEqual(['1 Marta 5', '2 <i>Tom 2', '3 Ana 1']);
  await expect(screen.page.getByText('Best hunt Marta')).toBeVisible();
  await screen.expectPixels(
    screen.grid('Enemy waters'),
    (...colour) => isSteel(...colour) || isFiery(...colour),
    0.001,
  );

  await marta.press('Menu');
  await expect(marta.button('<b>Crew</b> A race is on')).toBeVisible();
  await marta.page.close();
  await skipTime(database, code, HELD_SECONDS + 30);
  cells = await beginRound(database, code, 2);
  await Promise.all([noor, ana, tom].map((game, misses) => hunt(game, cells(misses))));
  await holdResults(database, code);
  await expect(noor.page.getByRole('heading', { name: 'You won the round!' })).toBeVisible();
  // The killed server's record of the host lasts 15 s, and More lists what was on offer when it was opened.
  await expect(async () => {
    if ((await tom.dialog.count()) > 0) await tom.press('Close');
    await tom.openMore();
    await expect(tom.button('Take over as host')).toBeVisible({ timeout: 1000 });
  }).toPass();
  await tom.press('Take over as host');
  // The last rounds run out with no shot.
  for (const round of [3, 4, 5]) {
    await tom.press('Next round');
    await beginRound(database, code, round);
    await skipTime(database, code, 90);
    await expect(tom.page.getByText(round < 5 ? `Round ${round} of 5 ·` : 'And the winner is')).toBeVisible();
  }
  await skipTime(database, code, 10);
  for (const game of [tom, ana, noor, screen]) {
    await expect(game.page.locator('.podium li')).toHaveCount(3);
    expect(await standingsOn(game)).toEqual(['1 Noor 5', '2 Marta 5', '3 Ana 3', '4 <i>Tom 3']);
  }
}

test('three phones and a big screen race through a kill, a reload, a latecomer and the host leaving, to the same standings', async ({
  game,
  visit,
  server,
  database,
}) => {
  test.slow();
  await playRace({ game, visit }, [server], database);
});

test('the same race, with its members spread over two processes on PostgreSQL @long', async ({
  game,
  visit,
  server: _,
}) => {
  const cluster = await PostgresCluster.create();
  const servers = await Promise.all([0, 1].map(() => new ServerProcess(['--database', cluster.url]).start()));
  const database = new Kysely({ dialect: postgresBackend(cluster.url, () => 'a restart').connect() });
  await playRace({ game, visit }, servers, database).finally(async () => {
    await Promise.all([database.destroy(), ...servers.map((server) => server.stop())]);
    await cluster.remove();
  });
});

for (const [lang, names] of Object.entries({
  en: ['Create room', 'Start race', 'Next round', 'computer', 'Standings'],
  es: ['Crear sala', 'Empezar carrera', 'Siguiente ronda', 'ordenador', 'Clasificación'],
  ro: ['Creează o cameră', 'Începe cursa', 'Runda următoare', 'calculator', 'Clasament'],
}))
  test(`one person races three labelled computers by keyboard, in ${lang}`, {
    tag: lang === 'ro' ? [] : '@long',
  }, async ({ game, page, server, database }) => {
    const [create, start, next, computer, standings] = names;
    const tabTo = async (locator) => {
      await expect(locator).toBeVisible();
      for (let tabs = 0; !(await locator.evaluate((element) => element === document.activeElement)); tabs++) {
        expect(tabs).toBeLessThan(30);
        await page.keyboard.press('Tab');
      }
    };
    const press = (name) => tabTo(game.button(name)).then(() => page.keyboard.press('Enter'));
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.goto(`${server.address}?mode=room&lang=${lang}`);
    await press(create);
    await press(start);
    const code = new URL(page.url()).searchParams.get('room');
    const cells = await beginRound(database, code, 1);
    await expect(page.locator('.battle:not(:has(.countdown))')).toBeVisible();
    await tabTo(page.locator('.command input'));
    for (const cell of cells(1)) await page.keyboard.type(`${at(cell)}\n`);
    await holdResults(database, code);
    await expect(table(game, standings).locator('tbody tr')).toHaveCount(4);
    await expect(table(game, standings).getByText(computer, { exact: true })).toHaveCount(3);
    await expect(page.locator('.room-headline h2')).toBeFocused();
    expect(await game.axeFaults()).toEqual([]);
    await press(next);
    await expect(page.locator('.countdown')).toBeVisible();
  });

test('a daily that is finished offline reaches the room later, and only then opens the others’ boards @long', async ({
  game,
  page,
  server,
  crew,
}) => {
  const [host] = await crew('Marta');
  await page.goto(`${server.address}?room=${host.roomCode}&tab=daily`);
  await join(game, 'Tom');
  const date = await page.evaluate(() => new Date().toLocaleDateString('sv'));
  const ships = dailyFleet(date).flat();
  await host.send({
    type: 'post-daily',
    date,
    isLate: false,
    actions: [{ type: 'hint' }, ...ships.map(fire)],
  });
  await game.press('Race');
  await game.press('Daily');
  await game.press('Replay: Marta');
  await expect(game.alert).toHaveText(/^Finish today’s puzzle first/);
  await game.press('Play today’s puzzle');
  await expect(game.status).toHaveText(/^Your turn/);
  await server.stop();
  await hunt(game, ships);
  await expect(game.status).toHaveText(/^Victory/);
  await server.start();
  const posted = async () =>
    (await host.ask({ type: 'daily-table', date })).value.today.map(({ name, place }) => [name, place]);
  await expect.poll(posted).toEqual([
    ['Tom', 1],
    ['Marta', null],
  ]);

  await game.press('See the table');
  await expect(table(game).locator('tbody tr')).toHaveText([/^1Tom 4/, /^–Martahint 4/]);
  await expect(table(game, 'This week').locator('tbody tr')).toHaveText([/^1Tom1/]);
  await game.press('Replay: Marta');
  await expect(page.getByRole('slider', { name: 'Turn' })).toBeVisible();
  await game.press('Back to the room');
  await expect(table(game)).toBeVisible();
});

test('a tournament’s game opens from the room, another is watched with no ship in sight, and the host runs the room @long', async ({
  visit,
  game,
  page,
  server,
  crew,
}) => {
  const members = await crew('Ana', 'Rude', 'Noor');
  await page.goto(`${server.address}?room=${members[0].roomCode}`);
  await join(game, 'Marta');
  await members[0].ask({ type: 'hand-over', member: 4 });
  await expect(game.alert).toHaveText('You are the host now.');
  await game.press('Members');
  await game.press('Rude');
  await field(game, 'Name in this room').fill('Tom');
  await game.press('Rename');
  await expect(game.button('Tom')).toBeVisible();
  await game.press('Close');
  await game.press('Tournament');
  await game.press('Over days');
  await game.press('Start tournament');

  const views = await Promise.all(members.map((member) => member.until(({ nextGame }) => nextGame)));
  const pair = members.filter((_, index) => views[index].nextGame.opponent.id !== 4);
  const FLEET = [[0, 1], [46], [48]];
  await game.press('Watch');
  await expect(game.status).toHaveText(/^Waiting/);
  for (const member of pair)
    await Object.assign(member, { code: member.room.nextGame.code, fleet: FLEET }).watch();
  const [first, second] = await place(pair);
  for (const [turn, cell] of [0, 20].entries()) await [first, second][turn].act(fire(cell), turn);
  await expect(game.log).toHaveText([/1 1, hit/, /3 7, water/]);
  await expect(page.locator('.replay-caption')).toHaveText(`${second.room.you.name} hits nothing`);
  const faceOf = ({ room }) => page.locator('.name-plate', { hasText: room.you.name }).locator('img');
  await expect(faceOf(first)).toHaveClass(/is-gleeful/);
  await expect(faceOf(second)).toHaveClass(/is-hurt/);
  await expect(page.getByLabel(/: (ship|empty)/)).toHaveCount(0);
  await first.act({ type: 'resign' }, 2);
  await expect(game.status).toHaveText(`${second.room.you.name} wins`);
  await expect(page.getByLabel(/: ship/)).toHaveCount(7);
  await game.press('Back to the room');
  await game.press('Replay');
  await expect(page.getByRole('slider', { name: 'Turn' })).toBeVisible();
  await game.press('Back to the room');

  await game.press('Play ');
  await expect(game.status).toHaveText(/^Place your fleet/);
  const opponent = members.find((member) => !pair.includes(member));
  await opponent.ask({ type: 'leave-room' });
  await game.press('Back to the room');
  await expect(game.button(`Play ${second.room.you.name}`)).toBeVisible();
  // The final is the only game that is going on, so the big screen shows it.
  const screen = await visit(`${server.address}?room=${second.roomCode}&screen=1`);
  await expect(screen.page.getByRole('region', { name: 'Bracket' })).toBeVisible();
  await game.press('Play ');
  await game.press('Start battle');
  await second.until(({ nextGame }) => nextGame?.opponent.id === 4);
  await Object.assign(second, { code: second.room.nextGame.code }).watch();
  await second.act({ type: 'place', fleet: FLEET }, 0);
  await expect(screen.page.getByRole('grid')).toHaveCount(2);
  await expect(screen.page.getByLabel(/: (ship|empty)/)).toHaveCount(0);
  await game.openMore();
  await game.press('Back to the room');
  await game.press('Decide an unplayed game');
  await game.press('Marta');
  await game.press('Decide');
  await expect(page.locator('.champions')).toHaveText('ChampionMarta');
  await expect(screen.page.locator('.champions')).toHaveText('ChampionMarta');

  await game.openMore();
  await game.press('Leave the room');
  await game.press('Leave');
  await expect(game.button('Classic')).toBeVisible();
  await expect(game.button('Family')).toHaveCount(0);
});

test('a wrong code, a closed door and a removal each say what has happened', async ({
  game,
  page,
  server,
  crew,
}) => {
  const [host] = await crew('Marta');
  await page.goto(`${server.address}?room=oops`);
  await expect(game.alert).toHaveText(/“oops” is not a room’s code/);
  await page.goto(`${server.address}?room=222222&screen=1`);
  await expect(page.getByText('No room has this code')).toBeVisible();
  await page.goto(`${server.address}?room=${host.roomCode}`);
  await join(game, 'Tom');
  await host.ask({ type: 'set-room', isClosed: true });
  await host.ask({ type: 'remove-member', member: 2 });
  await expect(page.getByText('You are no longer in this room.')).toBeVisible();
  await expect(page.getByText('The host has closed this room')).toBeVisible();
});

test('only files that Classic never fetches hold a room’s code or words', () => {
  const holders = readdirSync('dist/assets').filter(
    (file) =>
      /\.(js|css)$/.test(file) &&
      /race-act|\.lanes|Start race|Empezar carrera|Începe cursa/.test(
        readFileSync(`dist/assets/${file}`, 'utf8'),
      ),
  );
  expect(holders.map((file) => file.replace(/-[\w-]{8}\./, '.')).sort()).toEqual([
    'online-room-es.js',
    'online-room-ro.js',
    'online-room.css',
    'online-room.js',
  ]);
  expect(readFileSync('dist/sw.js', 'utf8')).not.toContain('online-room');
});
