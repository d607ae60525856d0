// Tests of what the server does to a database. Each test starts with an empty one.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { dayAt } from '../../server/store/days.ts';
import { fleetFor } from '../../src/engine/match/seeds.ts';
import { randomFor } from '../../src/engine/random.ts';
import { sum } from '../../src/engine/sum.ts';
import { Member } from '../../tools/online/member.ts';
import { connect, Player } from '../../tools/online/player.ts';
import { PostgresCluster } from '../../tools/online/postgres-cluster.ts';
import { ServerProcess } from '../../tools/online/server-process.ts';
import { exchangeShots, fire, place, seat, takeNextStep } from '../support/online-games.ts';
import { fireAt } from '../support/rooms.ts';
import { IS_LONG } from '../support/trial-count.ts';
import { codeOf, healthOf, LONG_WAIT } from './harness.ts';
import { IS_POSTGRES, newStore, rowsInFile } from './stores.ts';

const STOPPED = 'tests/fixtures/v1/stopped-server';

let [cluster, store] = [];
const [servers, sockets] = [[], []];

beforeAll(async () => {
  cluster = IS_POSTGRES ? await PostgresCluster.create() : undefined;
}, 300_000);
beforeEach(async () => {
  store = await newStore(cluster);
});
afterEach(async () => {
  for (const socket of sockets.splice(0)) socket.close();
  for (const server of servers.splice(0)) await server.stop();
  await store.remove();
});
afterAll(() => cluster?.remove());

function start(...flags) {
  servers.push(new ServerProcess([...store.args, ...flags]));
  return servers.at(-1).start();
}

function playerAt({ address }, key) {
  const player = Object.assign(new Player(address), key);
  sockets.push(player.socket);
  return player;
}

const run = async (...statements) => {
  for (const statement of statements) await sql.raw(statement).execute(store.database);
};
const rowsOf = (table) => store.database.selectFrom(table).selectAll().execute();
const tableNames = async () =>
  (await store.database.introspection.getTables({ withInternalKyselyTables: true })).map(({ name }) => name);
const isOurs = (name) => name.startsWith('miniflota_');
const printedBy = (server) => expect.poll(() => server.printed.stdout, LONG_WAIT);

describe('a database that is shared', () => {
  const THEIRS = {
    announcements: ['id integer, created_at timestamp, payload bytea', "1, '2020-01-01', null"],
    tables: ['code text, version integer, active_on integer, state text', "'K7M4TQ', 1, 0, 'free'"],
    kysely_migration: ['name text, timestamp text', "'001-restaurant', '2020-01-01T00:00:00.000Z'"],
    kysely_migration_lock: ['id text, is_locked integer', "'migration_lock', 0"],
  };
  const createTheirs = (tables) =>
    run(
      ...Object.entries(tables).flatMap(([name, [columns, values]]) => [
        `create table ${name} (${columns})`,
        `insert into ${name} values (${values})`,
      ]),
    );

  test.each([
    ['the same columns as our first release', THEIRS],
    [
      'a migration of the same name',
      {
        ...THEIRS,
        tables: ['code text, active_on integer, chairs integer', "'K7M4TQ', 0, 4"],
        kysely_migration: ['name text, timestamp text', "'001-tables', '2020-01-01T00:00:00.000Z'"],
      },
    ],
  ])('keeps another application’s tables as they are, even with %s', async (_, theirs) => {
    await createTheirs(theirs);
    const contents = () => Promise.all(Object.keys(theirs).map(rowsOf));
    const before = await contents();
    const server = await start('--delete-after', '1');
    expect(await healthOf(server)).toBe(200);
    await seat([playerAt(server), playerAt(server)]);
    await server.stop('SIGTERM');
    expect((await tableNames()).filter((name) => !isOurs(name)).sort()).toEqual(Object.keys(theirs).sort());
    expect(await contents()).toEqual(before);
  });

  test('is left as it is while the migration fails', async () => {
    await createTheirs({ miniflota_uptime: ['beat_at integer', '7'] });
    await printedBy(await start()).toMatch(/miniflota_uptime"? already exists/);
    expect(await rowsOf('miniflota_uptime')).toEqual([{ beat_at: 7 }]);
    expect(await tableNames()).not.toContain('miniflota_tables');
  });
});

describe('version 1 of the database', () => {
  test('opens whole, as that release left it when it stopped, and keeps none of its old names', async () => {
    const seats = await store.restore(STOPPED);
    // Date the fixture today, or its invitation would one day be deleted as too old.
    await run(`update tables set active_on = ${dayAt(Date.now())}`);
    const [server] = await Promise.all([start(), ...(IS_POSTGRES ? [start()] : [])]);
    expect(await Promise.all(servers.map(healthOf))).toEqual(servers.map(() => 200));
    expect(seats).toHaveLength(7);
    for (const { view, ...key } of seats) expect(await playerAt(server, key).watch()).toMatchObject(view);
    expect((await tableNames()).filter((name) => !isOurs(name))).toEqual([]);
  });

  test('loses only its old invitation when it is restored years later', async () => {
    const [invitation, ...seats] = await store.restore(STOPPED);
    // Also a game that was joined and then left, which has as few versions as an invitation.
    await run(
      'update tables set active_on = 1',
      `update tables set version = 2 where code = '${seats[0].code}'`,
    );
    await start();
    const codes = async () => new Set((await rowsOf('miniflota_games')).map(({ code }) => code));
    await expect.poll(codes, LONG_WAIT).not.toContain(invitation.code);
    expect(await codes()).toEqual(new Set(seats.map(({ code }) => code)));
  });

  test('gives a new turn to a player whose time ran out during the upgrade', async () => {
    const [, { code, secret }] = await store.restore(STOPPED);
    const timed = `replace(replace(state, '"deadline":null', '"deadline":${Date.now() - 300_000}'), '"isTimed":false', '"isTimed":true')`;
    await run(`update tables set active_on = ${dayAt(Date.now())}, state = ${timed} where code = '${code}'`);
    const startedAt = Date.now();
    const { deadline } = await playerAt(await start(), { code, secret }).watch();
    expect(deadline).toBeGreaterThanOrEqual(startedAt + 60_000);
  });

  test.skipIf(IS_POSTGRES)('gives the recorded replies of protocol 1', async () => {
    copyFileSync('tests/fixtures/v1/server.sqlite', join(store.folder, 'miniflota.sqlite'));
    await run(`update tables set active_on = ${dayAt(Date.now())}`);
    sockets.push(connect((await start()).address, { auth: { protocol: 1 } }));
    const conversation = JSON.parse(readFileSync('tests/fixtures/v1/conversation.json', 'utf8'));
    expect(conversation.length).toBeGreaterThan(10);
    for (const [request, reply] of conversation)
      expect(await sockets[0].emitWithAck('request', request)).toMatchObject(reply);
  });
});

describe.each([
  [1, 'tables'],
  [2, 'miniflota_tables'],
])('version %i of the database, with games in every stage,', (version, table) => {
  async function restore() {
    const games = await store.restore(`tests/fixtures/v${version}/every-stage`);
    await run(`update ${table} set active_on = ${dayAt(Date.now())}`);
    return games;
  }

  test('shows each seat what it showed before, joins the seats to players, and plays on', async () => {
    const games = await restore();
    const server = await start();
    const random = randomFor('migration', 'attacks');
    expect(games).toHaveLength(14);
    for (const { stage, code, seats } of games) {
      const players = seats.map(({ secret }) => playerAt(server, { code, secret }));
      for (const [side, player] of players.entries()) {
        const { version: _, ...view } = seats[side].view;
        expect(await player.watch(), stage).toMatchObject(view);
      }
      const owner = playerAt(server);
      await owner.register('Ana');
      expect((await owner.sync({ seats: [{ code, secret: seats[0].secret }] })).codes).toEqual([code]);
      if (stage.includes('called off')) continue;

      players[0] = Object.assign(owner, { code });
      players[1] ??= playerAt(server);
      await players[1].join(code);
      const { rules, round } = seats[0].view;
      for (const [side, player] of players.entries()) player.fleet = fleetFor(`fleet ${side}`, rules);
      const roundsPlayed = async () => sum(Object.values((await owner.watch()).wins));
      const due = Math.max(round, (await roundsPlayed()) + 1);
      while ((await roundsPlayed()) < due)
        for (const player of players) await takeNextStep(player, rules, random);
      expect((await owner.send({ type: 'history' })).value.at(-1), stage).toMatchObject({ code, round: due });
    }
    expect((await tableNames()).filter((name) => /tables|unreadable/.test(name))).toEqual([]);
  });

  // Version 1 passes through every step of version 2's migration.
  test.runIf(version === 1 || IS_LONG)('loses nothing if the server is killed in mid-migration', async () => {
    const games = await restore();
    const { code: longest } = games.find(({ stage }) => stage === 'won');
    await run(`
      with recursive copies (n) as (select 1 union all select n + 1 from copies where n < 2000)
      insert into ${table} (code, version, active_on, state)
      select 'copy' || n, version, active_on, state from copies, ${table} where code = '${longest}'`);
    const readOld = () => store.database.selectFrom(table).selectAll().orderBy('code').execute();
    const before = await readOld();
    await store.checkpoint?.();

    const starting = start().catch(() => 'killed');
    await expect.poll(store.isWritingMuch, { ...LONG_WAIT, interval: 5 }).toBe(true);
    await servers[0].stop('SIGKILL');
    expect(await starting).toBe('killed');
    expect(await readOld()).toEqual(before);

    const server = await start();
    for (const { code, seats } of games)
      expect((await playerAt(server, { code, secret: seats[0].secret }).watch()).events).toEqual(
        seats[0].view.events,
      );
    const { count } = await store.database
      .selectFrom('miniflota_moves')
      .select(sql`count(*)`.as('count'))
      .executeTakeFirst();
    expect(Number(count)).toBe(sum(before.map(({ state }) => JSON.parse(state).moves.length)));
  });

  test('keeps a row that cannot be read, and migrates the others', async () => {
    const [damaged, ...games] = await restore();
    await run(`update ${table} set state = '{"seats":' where code = '${damaged.code}'`);
    expect(await healthOf(await start())).toBe(200);
    expect(await rowsOf('miniflota_games')).toHaveLength(games.length);
    expect(await rowsOf('miniflota_unreadable_games')).toMatchObject([
      { code: damaged.code, state: '{"seats":' },
    ]);
  });
});

test('a room of version 4 opens with its members and its tournament, and its race goes on in mid-round', async () => {
  const { code, keys, ships, bracket } = await store.restore('tests/fixtures/v4/room');
  const { address } = await start();
  const members = keys.map((secret) => Object.assign(new Member(address), { secret, isRegistered: true }));
  sockets.push(...members.map(({ socket }) => socket));
  for (const member of members) await member.watchRoom({ details: ['bracket'] }, code);
  expect(members[0].room.bracket).toEqual(bracket);
  const hunts = await Promise.all(members.map((member) => member.openHunt()));
  expect(hunts.map(({ turn }) => turn)).toEqual([4, 2, 0]);
  for (const member of members.slice(1)) await fireAt(member, ships);
  const { standings } = (await members[0].until(({ results }) => results)).results;
  expect(
    standings
      .filter(({ id }) => id > 0)
      .map(({ name, round }) => [name, round.turns])
      .sort(),
  ).toEqual([
    ['Ana', 4],
    ['Marta', 4],
    ['Tom', 6],
  ]);
  const { points, round } = standings.find(({ name }) => name === 'Marta');
  expect(points - round.points).toBe(6);
});

test('a player with no game is deleted after 30 days, and the keys for push are never made again', async () => {
  let server = await start();
  const [unused, recent, seated] = [playerAt(server), playerAt(server), playerAt(server)];
  for (const [index, player] of [unused, seated].entries()) await player.register(`old ${index}`);
  await run('update miniflota_players set created_on = created_on - 32');
  await recent.register('new');
  await seated.invite();
  const pushKey = (await seated.send({ type: 'push-key' })).value;
  await server.stop('SIGTERM');
  server = await start();
  await expect.poll(() => server.printed.stderr, LONG_WAIT).toContain('deleted');
  expect((await rowsOf('miniflota_players')).map(({ name }) => name).sort()).toEqual(['new', 'old 1']);
  expect((await playerAt(server).send({ type: 'push-key' })).value).toBe(pushKey);
});

test('a database from a newer release is refused', async () => {
  await (await start()).stop('SIGTERM');
  await run("insert into miniflota_migrations values ('999-later', '2099-01-01T00:00:00.000Z')");
  await printedBy(await start()).toContain('written by a newer release');
});

test('only invitations that nobody joined are deleted, after 30 days, unless a flag asks for more', async () => {
  let server = await start();
  const idle = async (days, players) => {
    const [{ code }] = await seat(Array.from({ length: players }, () => playerAt(server)));
    await run(`update miniflota_games set active_on = active_on - ${days} where code = '${code}'`);
    return code;
  };
  const [_, recent, month, year] = [
    await idle(32, 1),
    await idle(28, 1),
    await idle(32, 2),
    await idle(365, 2),
  ];
  // A room lasts, and so does its member, who has no game. Only their old daily goes.
  const member = new Member(server.address, { reconnection: false });
  const { id } = await member.register('Marta');
  await member.createRoom();
  await run(`update miniflota_rooms set active_on = active_on - 365`);
  await run(`update miniflota_players set created_on = 0`);
  await run(`insert into miniflota_dailies values ('${id}', 1, 4, 9, 0, 0, '[]')`);
  const countsOfRoom = () =>
    Promise.all(
      ['rooms', 'members', 'players', 'dailies'].map(
        async (table) => (await rowsOf(`miniflota_${table}`)).length,
      ),
    );
  const codesAfterRestart = async (...flags) => {
    await server.stop('SIGTERM');
    server = await start(...flags);
    await expect.poll(() => server.printed.stderr, LONG_WAIT).toContain('deleted');
    const codesIn = async (table) => new Set((await rowsOf(`miniflota_${table}`)).map(({ code }) => code));
    for (const table of ['seats', 'rounds']) expect(await codesIn(table)).toEqual(await codesIn('games'));
    return codesIn('games');
  };
  expect(await codesAfterRestart()).toEqual(new Set([recent, month, year]));
  expect(await countsOfRoom()).toEqual([1, 1, 1, 0]);
  expect(await codesAfterRestart('--delete-after', '90')).toEqual(new Set([recent, month]));
  expect(await countsOfRoom()).toEqual([0, 0, 0, 0]);
});

test('a server that starts on a read-only database says so, and opens it once it is writable', async () => {
  await (await start()).stop('SIGTERM');
  // Root ignores file permissions. SQLite also treats a file as read-only if this byte of its header is over 2.
  const setWriteVersion = (version) => {
    const file = join(store.folder, 'miniflota.sqlite');
    writeFileSync(file, Buffer.from(readFileSync(file)).fill(version, 18, 19), { flag: 'r+' });
  };
  if (!IS_POSTGRES) setWriteVersion(3);
  const repair = IS_POSTGRES ? await store.makeReadOnly() : () => setWriteVersion(2);
  const server = await start();
  await printedBy(server).toMatch(/Online play is off, because .*read-?only/);
  expect([await healthOf(server), server.printed.stdout]).toEqual([
    503,
    expect.not.stringContaining('are kept'),
  ]);
  await repair();
  expect(await codeOf(playerAt(server).send({ type: 'look', code: '222222' }))).toBe('unknown-game');
  expect(await healthOf(server)).toBe(200);
});

describe.skipIf(IS_POSTGRES)('an SQLite folder', () => {
  test.each(['SIGTERM', 'SIGINT'])('has every game in its one main file after %s', async (signal) => {
    const server = await start();
    const players = await place(await seat([playerAt(server), playerAt(server)]));
    await exchangeShots(players, [[...players[1].water], [...players[0].water]], 2);
    expect(await server.stop(signal)).toBe(0);
    const copy = join(store.folder, 'copy.sqlite');
    copyFileSync(join(store.folder, 'miniflota.sqlite'), copy);
    expect(rowsInFile(copy)).toMatchObject([{ code: players[0].code, version: 6 }]);
  });

  test('that is deleted under a running server accepts no more moves', async () => {
    const server = await start();
    const [first, second] = await place(await seat([playerAt(server), playerAt(server)]));
    rmSync(join(store.folder, 'miniflota.sqlite'));
    const shot = { type: 'act', round: 1, turn: 0, action: fire(second.water[0]) };
    expect(await codeOf(first.sendOnce(shot))).not.toBe('accepted');
  });

  // Root ignores file permissions, so as root the server is started without that capability.
  test.runIf(process.platform === 'linux')(
    'that starts with no write permission is opened and locked once it has it',
    async () => {
      await seat([playerAt(await start())]);
      await servers[0].stop();
      execFileSync('chmod', ['-R', 'a-w', store.folder]);
      const asUser = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
      const server = new ServerProcess(store.args, [...asUser, process.execPath, 'lib/main.js']);
      servers.push(server);
      await printedBy(await server.start()).toMatch(/Online play is off, because .*permission denied/);
      execFileSync('chmod', ['-R', 'u+w', store.folder]);
      await expect.poll(() => healthOf(server), LONG_WAIT).toBe(200);
      await expect(start()).rejects.toThrow('already using');
    },
  );

  test.runIf(process.platform === 'linux')(
    'is served, and stopped cleanly, while the log’s disk is full',
    async () => {
      servers.push(
        new ServerProcess(store.args, [
          'sh',
          '-c',
          'exec "$0" lib/main.js "$@" 2>/dev/full',
          process.execPath,
        ]),
      );
      await seat([playerAt(await servers[0].start())]);
      expect(await servers[0].stop('SIGTERM')).toBe(0);
    },
  );

  test('is refused to a second server, with the reason, until the first has gone', async () => {
    const first = await start();
    await expect(start()).rejects.toThrow(`another Miniflota server is already using ${store.folder}`);
    expect([await servers[1].stop(), await healthOf(first)]).toEqual([1, 200]);
    await first.stop('SIGKILL');
    expect(await healthOf(await start())).toBe(200);
  });

  test('whose file is not a database is reported and left unchanged, and is used once the file is removed', async () => {
    const file = join(store.folder, 'miniflota.sqlite');
    const text = 'These are somebody’s notes. '.repeat(20);
    writeFileSync(file, text);
    const server = await start();
    const service = async () => (await fetch(`${server.address}online.json`)).json();
    await printedBy(server).toMatch(/Online play is off, because .*not a database/);
    expect([await service(), await healthOf(server), readFileSync(file, 'utf8')]).toEqual([
      { referee: 'no-store' },
      503,
      text,
    ]);
    rmSync(file);
    await expect.poll(service, LONG_WAIT).toEqual({ referee: 'ready' });
  });
});
