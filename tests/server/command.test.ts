import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { addressesOf, serviceFor, startupMessage } from '../../server/http/addresses.ts';
import { readOptions, USAGE, VARIABLES } from '../../server/options.ts';
import { Player } from '../../tools/online/player.ts';
import { ServerProcess } from '../../tools/online/server-process.ts';
import { place, seat, winWithoutMissing } from '../support/online-games.ts';
import { rowsInFile } from './stores.ts';

let [folder, server] = [];
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'miniflota-'));
});
afterEach(async () => {
  await server?.stop();
  rmSync(folder, { recursive: true });
});

const getJson = async (path) => {
  const response = await fetch(server.address + path);
  return [response.status, await response.json()];
};

describe('options', () => {
  const DATABASE_URL = 'postgres://user:hunter2@db/games';

  test('flags override the environment, which overrides the defaults', () => {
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

  test('every flag has a variable that does the same, and the help and the manual name both', () => {
    const VALUES = {
      port: '80',
      host: '::',
      data: folder,
      database: DATABASE_URL,
      redis: 'rediss://:hunter2@cache:6380/2',
      'trust-proxy': '10.0.0.0/8, loopback',
      'delete-after': '90',
      'push-services': 'push.example.org',
      'metrics-port': '9747',
      'metrics-host': '10.0.0.2',
    };
    const base = { MINIFLOTA_METRICS_PORT: '1' };
    const manual = readFileSync('docs/server.md', 'utf8');
    for (const [flag, variable] of Object.entries(VARIABLES)) {
      const byFlag = readOptions([`--${flag}`, VALUES[flag]], base);
      expect(byFlag, flag).not.toEqual(readOptions([], base));
      for (const typed of [VALUES[flag], ` "${VALUES[flag]}"\r`])
        expect(readOptions([], { ...base, [variable]: typed }), variable).toEqual(byFlag);
      for (const text of [USAGE, manual]) expect(text).toMatch(new RegExp(`--${flag} .*${variable}`));
    }
    expect(() => readOptions([], { MINIFLOTA_DELETE_AFTER: 'soon' })).toThrow('MINIFLOTA_DELETE_AFTER takes');
    expect(readOptions([], { MINIFLOTA_HOST: '', REDIS_URL: '' })).toMatchObject({
      host: '127.0.0.1',
      redis: undefined,
      metrics: undefined,
    });
  });

  test('a folder, a host and a password are read as people type them', () => {
    expect(readOptions(['--data=~/games', '--host', '[::1]'], {})).toMatchObject({
      data: join(homedir(), 'games'),
      host: '::1',
    });
    expect(readOptions(['--redis', 'redis://:50%off%21@cache'], {}).redis).toBe('redis://:50%25off%21@cache');
    expect(readOptions(['--data', '~games'], {}).data).toBe(join(process.cwd(), '~games'));
  });

  test.each([
    [['--delete-after', '0'], 'takes a number of days'],
    [['--port', 'http'], '"http" is not a port'],
    [['--database', 'mysql://user:hunter2@db'], 'starts with postgres://'],
    [[DATABASE_URL], 'Unexpected argument'],
    [['--data', 'here', '--database', DATABASE_URL], 'not both'],
    [['--redis', 'hunter2@cache:6379'], '--redis takes an address like redis://'],
    [['--metrics-port', '4747'], 'a port other than the public one'],
    [['--metrics-host', '::'], 'needs --metrics-port'],
    [['backup'], 'the name of one new file'],
    [['backup', 'copy', '--database', DATABASE_URL], 'Use pg_dump'],
    [['--trust-proxy', 'everyone'], '--trust-proxy takes addresses'],
  ])('%j is refused with its cause, and no password', (args, cause) => {
    expect(() => readOptions(args, {})).toThrow(cause);
    expect(() => readOptions(args, {})).not.toThrow('hunter2');
  });
});

test('the LAN address is printed with its QR code, and sent only to a page on the server’s own computer', () => {
  const [online, listening] = [{}, { address: '192.168.1.20', port: 4747 }];
  const lanAddressFor = (remoteAddress, headers) =>
    serviceFor({ socket: { remoteAddress }, headers }, online, listening).lanAddress;
  expect(startupMessage(online, listening, folder)).toMatch(
    /http:\/\/192\.168\.1\.20:4747\/ or scan:\n[█▀▄ \n]{300,}$/,
  );
  expect(startupMessage(online, { address: '127.0.0.1', port: 1 }, folder)).toContain('--host');
  expect(addressesOf({ address: '0.0.0.0', port: 1 })[0]).toBe('http://127.0.0.1:1/');
  expect([
    lanAddressFor('::ffff:127.0.0.1', { host: 'localhost:4747' }),
    lanAddressFor('192.168.1.21', { host: 'localhost:4747' }),
    lanAddressFor('127.0.0.1', { host: 'example.org' }),
    lanAddressFor('127.0.0.1', { host: '127.0.0.1:4747', 'x-forwarded-for': '203.0.113.7' }),
    lanAddressFor('127.0.0.1', { host: '127.0.0.1:4747', origin: 'https://example.org' }),
  ]).toEqual(['http://192.168.1.20:4747/', undefined, undefined, undefined, undefined]);
});

test.each(['SIGINT', 'SIGTERM'])(
  'the development server takes the same flags and hosts a game, does not serve its database, and closes it on %s',
  async (signal) => {
    rmSync(folder, { recursive: true });
    mkdirSync('test-results', { recursive: true });
    folder = mkdtempSync('test-results/data-');
    const command = [process.execPath, '--import', 'tsx', 'tools/dev-server/start.ts'];
    vi.stubEnv('VITEST', '');
    vi.stubEnv('NO_COLOR', '1');
    server = await new ServerProcess(['--data', folder, '--host', '127.0.0.1'], command)
      .start()
      .finally(vi.unstubAllEnvs);
    expect(await getJson('online.json')).toEqual([200, { referee: 'ready' }]);
    expect((await fetch(`${server.address}${folder}/miniflota.sqlite-wal`)).status).toBe(403);
    const players = await place(await seat([new Player(server.address), new Player(server.address)]));
    await winWithoutMissing(players);
    for (const { socket } of players) socket.close();
    expect(players[0].view.wins.viewer).toBe(1);
    await server.stop(signal);
    copyFileSync(join(folder, 'miniflota.sqlite'), join(folder, 'copy'));
    expect(rowsInFile(join(folder, 'copy'))).toMatchObject([{ version: players[0].view.version }]);
  },
);
