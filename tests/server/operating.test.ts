// What an operator relies on: metrics, limits by address, and backups.
import { execFile } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { networkOf } from '../../server/rate-limits.ts';
import { range } from '../../src/engine/board/cells.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { expectOk } from '../../src/engine/result.ts';
import { ServerProcess } from '../../tools/online/server-process.ts';
import { exchangeShots, fire, place, seat } from '../support/online-games.ts';
import { startPushService } from '../support/push-service.ts';
import { beginRound, fireAt, startRace } from '../support/rooms.ts';
import { codeOf, fromAddress, LONG_WAIT, useHarness } from './harness.ts';

const service = await startPushService();
const harness = useHarness(() => ['--metrics-port', '0', '--push-services', service.origin]);
afterAll(service.stop);

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "miniflota's "));
});
afterEach(() => rmSync(folder, { recursive: true }));

test('the metrics count what happens, on a port of their own, and name nobody', async () => {
  const [server] = harness.servers;
  const members = await harness.room('Marta', 'Ioana');
  await startRace(members[0], members);
  await fireAt(members[0], (await beginRound(harness.store.database, members, 1)).water.slice(0, 3));
  const friends = await Promise.all(
    ['Ana', 'Tom'].map((name) => harness.registered(0, name, fromAddress('203.0.113.7'))),
  );
  const [first, second] = await place(await seat(friends));
  expectOk(await second.send({ type: 'subscribe', ...service.inbox([403]).subscription, language: 'en' }));
  const shot = fire(second.water[0]);
  expect([await codeOf(first.act(shot, 0)), await codeOf(first.act(shot, 0))]).toEqual(['accepted', 'stale']);
  await expect
    .poll(() => server.metrics(), LONG_WAIT)
    .toMatchObject({
      miniflota_connections: 4,
      'miniflota_moves_total{kind="duel"}': 3,
      'miniflota_moves_total{kind="race"}': 3,
      'miniflota_request_duration_seconds_count{type="act"}': 4,
      'miniflota_refusals_total{code="stale"}': 1,
      'miniflota_push_messages_total{result="failed"}': 1,
      miniflota_store_up: 1,
      miniflota_store_failures_total: 0,
      nodejs_eventloop_lag_p99_seconds: expect.any(Number),
    });
  const series = Object.keys(await server.metrics()).join();
  for (const personal of [
    first.code,
    first.secret,
    first.id,
    members[0].roomCode,
    'Ana',
    'Marta',
    '203.0.113.7',
  ])
    expect(series).not.toContain(personal);
  expect((await fetch(`${server.address}metrics`)).status).toBe(404);

  const unlock = await harness.store.lock();
  await expect.poll(() => server.metrics(), LONG_WAIT).toMatchObject({ miniflota_store_up: 0 });
  await unlock();
  expect((await server.metrics()).miniflota_store_failures_total).toBeGreaterThan(0);
  await expect.poll(harness.health, LONG_WAIT).toEqual([200, 200]);
});

test.each([
  ['203.0.113.7', '203.0.113.7'],
  ['::ffff:203.0.113.7', '203.0.113.7'],
  ['203.0.113.7:51000', '203.0.113.7'],
  ['2001:DB8:0:1ff:1:2:3:4', '2001:db8:0:100::'],
  ['[2001:db8:0:100::9]:51000', '2001:db8:0:100::'],
  ['fe80::1%eth0', 'fe80::'],
  ['unknown', 'unknown'],
])('for the limits, %s counts as %s', (address, network) => {
  expect(networkOf(address)).toBe(network);
});

describe('miniflota backup', () => {
  const backUp = (args) =>
    promisify(execFile)(process.execPath, ['lib/main.js', 'backup', ...args], {
      env: { MINIFLOTA_DATA: harness.store.folder },
    });

  test('makes a private copy while games are played, from which each plays on', async () => {
    const games = await Promise.all(
      range(8).map(async () => place(await seat(harness.pair(), { rules: PRESETS.standard }))),
    );
    const aims = games.map(([first, second]) => [[...second.water], [...first.water]]);
    const playAll = (shots) =>
      Promise.all(games.map((game, index) => exchangeShots(game, aims[index], shots)));
    await playAll(4);
    let isCopied = false;
    const copying = backUp([join(folder, 'copy.sqlite')]).then(() => (isCopied = true));
    while (!isCopied && games[0][0].turn < 150) await playAll(2);
    await copying;
    expect(readdirSync(folder)).toEqual(['copy.sqlite']);
    expect(statSync(join(folder, 'copy.sqlite')).mode & 0o077).toBe(0);

    copyFileSync(join(folder, 'copy.sqlite'), join(folder, 'miniflota.sqlite'));
    const restored = await new ServerProcess(['--data', folder]).start();
    onTestFinished(() => restored.stop());
    for (const game of games) {
      const copies = game.map(({ code, secret }) =>
        Object.assign(harness.player(0, {}, restored.address), { code, secret }),
      );
      const [{ events }] = await Promise.all(copies.map((copy) => copy.watch()));
      expect(events.length).toBeGreaterThanOrEqual(2 + 4);
      expect(events).toEqual((await game[0].watch()).events.slice(0, events.length));
      await exchangeShots(copies, [game[1].fleet.flat(), game[0].fleet.flat()], 2);
    }
    await restored.stop();
  });

  test('says why it cannot, replaces nothing and leaves nothing behind', async () => {
    const [taken, fresh, damaged] = ['taken', 'fresh', 'damaged'].map((name) => join(folder, name));
    writeFileSync(taken, 'an earlier backup');
    mkdirSync(damaged);
    writeFileSync(join(damaged, 'miniflota.sqlite'), 'not a database '.repeat(100));
    const failures = [
      [[taken], 'exists already'],
      [[folder], 'is a folder'],
      [[join(fresh, 'copy')], 'there is no folder'],
      [[fresh, '--data', folder], 'there is no store in'],
      [[fresh, '--data', damaged], 'no backup was made: file is not a database'],
    ];
    for (const [args, cause] of failures)
      await expect(backUp(args)).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
    expect([readdirSync(folder), readFileSync(taken, 'utf8')]).toEqual([
      ['damaged', 'taken'],
      'an earlier backup',
    ]);
  });
});
