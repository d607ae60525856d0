// Tests of what the server does to a database. Each test starts with an empty one.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { dayAt } from '../../server/store/row-mapping.ts';
import { connect, Player } from '../../tools/online/player.ts';
import { PostgresCluster } from '../../tools/online/postgres-cluster.ts';
import { ServerProcess } from '../../tools/online/server-process.ts';
import { exchangeShots, fire, place, seat } from '../support/online-games.ts';
import { codeOf, healthOf, LONG_WAIT } from './harness.ts';
import { IS_POSTGRES, newStore, rowsInFile } from './stores.ts';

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
    const seats = await store.restoreReleased();
    // Date the fixture today, or its invitation would one day be deleted as too old.
    await run(`update tables set active_on = ${dayAt(Date.now())}`);
    const [server] = await Promise.all([start(), ...(IS_POSTGRES ? [start()] : [])]);
    expect(await Promise.all(servers.map(healthOf))).toEqual(servers.map(() => 200));
    expect(seats).toHaveLength(7);
    for (const { view, ...key } of seats) expect(await playerAt(server, key).watch()).toMatchObject(view);
    expect((await tableNames()).filter((name) => !isOurs(name))).toEqual([]);
  });

  test('loses only its old invitation when it is restored years later', async () => {
    const [invitation, ...seats] = await store.restoreReleased();
    // Also a game that was joined and then left, which has as few versions as an invitation.
    await run(
      'update tables set active_on = 1',
      `update tables set version = 2 where code = '${seats[0].code}'`,
    );
    await start();
    const codes = async () => new Set((await rowsOf('miniflota_tables')).map(({ code }) => code));
    await expect.poll(codes, LONG_WAIT).not.toContain(invitation.code);
    expect(await codes()).toEqual(new Set(seats.map(({ code }) => code)));
  });

  test('gives a new turn to a player whose time ran out during the upgrade', async () => {
    const [, { code, secret }] = await store.restoreReleased();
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

test('a database from a newer release is refused', async () => {
  await (await start()).stop('SIGTERM');
  await run("insert into miniflota_migrations values ('999-later', '2099-01-01T00:00:00.000Z')");
  await printedBy(await start()).toContain('written by a newer release');
});

test('only invitations that nobody joined are deleted, after 30 days, unless a flag asks for more', async () => {
  let server = await start();
  const idle = async (days, players) => {
    const [{ code }] = await seat(Array.from({ length: players }, () => playerAt(server)));
    await run(`update miniflota_tables set active_on = active_on - ${days} where code = '${code}'`);
    return code;
  };
  const [_, recent, month, year] = [
    await idle(32, 1),
    await idle(28, 1),
    await idle(32, 2),
    await idle(365, 2),
  ];
  const codesAfterRestart = async (...flags) => {
    await server.stop('SIGTERM');
    server = await start(...flags);
    await expect.poll(() => server.printed.stderr, LONG_WAIT).toContain('deleted');
    return new Set((await rowsOf('miniflota_tables')).map(({ code }) => code));
  };
  expect(await codesAfterRestart()).toEqual(new Set([recent, month, year]));
  expect(await codesAfterRestart('--delete-after', '90')).toEqual(new Set([recent, month]));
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
