import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { Kysely, sql } from 'kysely';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { addressesOf, serviceFor, welcomeTo } from '../../server/addresses.ts';
import { readOptions } from '../../server/options.ts';
import { sqliteIn } from '../../server/store/sqlite.ts';
import { Store } from '../../server/store/store.ts';
import { connect, Player } from '../../tools/online/player.ts';
import { ServerProcess } from '../../tools/online/server-process.ts';
import { place, rout, seat } from '../support/tables.ts';

let [folder, server] = [];
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'miniflota-'));
});
afterEach(async () => {
  await server?.stop();
  rmSync(folder, { recursive: true });
});

const ask = async (path) => {
  const response = await fetch(server.address + path);
  return [response.status, await response.json()];
};

describe('options', () => {
  const DATABASE_URL = 'postgres://user:hunter2@db/games';

  test('flags outrank the environment, which outranks the defaults', () => {
    expect(readOptions([], {})).toMatchObject({
      port: 4747,
      host: '127.0.0.1',
      database: undefined,
      proxies: ['loopback'],
    });
    expect(readOptions([], {}).data).toMatch(/miniflota/);
    expect(readOptions(['--host'], { PORT: '80', DATABASE_URL })).toMatchObject({
      port: 80,
      host: '0.0.0.0',
      database: DATABASE_URL,
    });
    expect(readOptions(['--port=0', '--data', folder], { PORT: '80', DATABASE_URL })).toMatchObject({
      port: 0,
      data: folder,
      database: undefined,
    });
  });

  test.each([
    [['--port', 'http'], '"http" is not a port'],
    [['--database', 'mysql://user:hunter2@db'], 'starts with postgres://'],
    [[DATABASE_URL], 'Unexpected argument'],
    [['--data', 'here', '--database', DATABASE_URL], 'not both'],
    [['--trust-proxy', 'everyone'], '--trust-proxy takes addresses'],
  ])('%j is refused with its cause, and no password', (args, cause) => {
    expect(() => readOptions(args, {})).toThrow(cause);
    expect(() => readOptions(args, {})).not.toThrow('hunter2');
  });
});

test('the LAN address is printed with its QR code, and told only to a page on the server’s own computer', () => {
  const [online, listening] = [{}, { address: '192.168.1.20', port: 4747 }];
  const told = (remoteAddress, headers) =>
    serviceFor({ socket: { remoteAddress }, headers }, online, listening).lanAddress;
  expect(welcomeTo(online, listening, folder)).toMatch(
    /http:\/\/192\.168\.1\.20:4747\/ or scan:\n[█▀▄ \n]{300,}$/,
  );
  expect(welcomeTo(online, { address: '127.0.0.1', port: 1 }, folder)).toContain('--host');
  expect(addressesOf({ address: '0.0.0.0', port: 1 })[0]).toBe('http://127.0.0.1:1/');
  expect([
    told('::ffff:127.0.0.1', { host: 'localhost:4747' }),
    told('192.168.1.21', { host: 'localhost:4747' }),
    told('127.0.0.1', { host: 'example.org' }),
    told('127.0.0.1', { host: '127.0.0.1:4747', 'x-forwarded-for': '203.0.113.7' }),
  ]).toEqual(['http://192.168.1.20:4747/', undefined, undefined, undefined]);
});

test('a store that cannot open is named with its cause and left as it is, and is used once it can', async () => {
  const file = join(folder, 'miniflota.sqlite');
  const text = 'These are somebody’s notes. '.repeat(20);
  writeFileSync(file, text);
  server = await new ServerProcess(['--data', folder]).start();
  await expect.poll(() => server.printed.stdout).toMatch(/Online play is off, because .*not a database/);
  expect([await ask('online.json'), (await ask('health'))[0], readFileSync(file, 'utf8')]).toEqual([
    [200, { referee: 'no-store' }],
    503,
    text,
  ]);
  rmSync(file);
  await expect.poll(() => ask('online.json'), { timeout: 30_000 }).toEqual([200, { referee: 'ready' }]);
});

test('a database from a newer release is refused', async () => {
  await (await Store.open(sqliteIn(folder))).close();
  const database = new Kysely(sqliteIn(folder));
  await sql`insert into kysely_migration values ('999-later', '2099-01-01T00:00:00.000Z')`.execute(database);
  await database.destroy();
  await expect(Store.open(sqliteIn(folder))).rejects.toThrow('written by a newer release');
});

test('version 1 of the database opens, and version 1 of the protocol gets the answers that it always did', async () => {
  copyFileSync('tests/fixtures/v1/server.sqlite', join(folder, 'miniflota.sqlite'));
  const database = new Kysely(sqliteIn(folder));
  // Or the fixture would one day be deleted as idle.
  await sql`update tables set active_on = 99999`.execute(database);
  await database.destroy();
  server = await new ServerProcess(['--data', folder]).start();
  const socket = connect(server.address, { auth: { protocol: 1 } });
  const conversation = JSON.parse(readFileSync('tests/fixtures/v1/conversation.json', 'utf8'));
  expect(conversation.length).toBeGreaterThan(10);
  for (const [request, reply] of conversation)
    expect(await socket.emitWithAck('request', request)).toMatchObject(reply);
  socket.close();
});

test('the development server takes the same flags and hosts a game, but does not serve its database', async () => {
  rmSync(folder, { recursive: true });
  mkdirSync('test-results', { recursive: true });
  folder = mkdtempSync('test-results/data-');
  const command = [process.execPath, '--import', 'tsx', 'tools/start.ts'];
  vi.stubEnv('VITEST', '');
  vi.stubEnv('NO_COLOR', '1');
  server = await new ServerProcess(['--data', folder, '--host', '127.0.0.1'], command)
    .start()
    .finally(vi.unstubAllEnvs);
  expect(await ask('online.json')).toEqual([200, { referee: 'ready' }]);
  expect((await fetch(`${server.address}${folder}/miniflota.sqlite-wal`)).status).toBe(403);
  const players = await place(await seat([new Player(server.address), new Player(server.address)]));
  await rout(players);
  for (const { socket } of players) socket.close();
  expect([players[0].view.wins.viewer, existsSync(join(folder, 'miniflota.sqlite'))]).toEqual([1, true]);
});
