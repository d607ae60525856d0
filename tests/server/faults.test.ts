// The store and the network fail while games are being played.
import { sql } from 'kysely';
import { beforeEach, expect, test } from 'vitest';
import { GRACE_MS } from '../../server/games/turn-clock.ts';
import { FRESH_HEARTBEAT_MS } from '../../server/store/connection.ts';
import { writeHeartbeat } from '../../server/store/heartbeat.ts';
import { allCells, range } from '../../src/engine/board/cells.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { randomFor } from '../../src/engine/random.ts';
import { exchangeShots, fire, place, seat, untilAnnouncementsCross } from '../support/online-games.ts';
import { startTcpProxy } from '../support/tcp-proxy.ts';
import { IS_LONG } from '../support/trial-count.ts';
import { leaveTime } from '../support/turn-clock.ts';
import { codeOf, fromAddress, healthOf, LONG_WAIT, useHarness } from './harness.ts';
import { IS_POSTGRES } from './stores.ts';

const harness = useHarness();
const CAN_FILL_DISK = IS_POSTGRES || process.platform === 'linux';
const battle = async (terms) => place(await seat(harness.pair(), terms));
const misses = (players) => [[...players[1].water], [...players[0].water]];
const untilHealthy = () => expect.poll(harness.health, LONG_WAIT).toEqual([200, 200]);
const versionOnDisk = ({ code }) => harness.store.rowsOnDisk().find((row) => row.code === code).version;

beforeEach(untilHealthy);

test('after an invitation has met a locked database, every acknowledged shot is on disk', async () => {
  const players = await battle();
  const unlock = await harness.store.lock();
  const invitation = { type: 'invite', name: '', rules: PRESETS.mini, isTimed: false };
  expect(await codeOf(harness.player(0).sendOnce(invitation))).toBe('not-stored');
  await unlock();
  await exchangeShots(players, misses(players), 6);
  expect([players[0].view.version, versionOnDisk(players[0])]).toEqual([10, 10]);
});

test.runIf(CAN_FILL_DISK).each(IS_POSTGRES ? ['fillDisk', 'makeReadOnly'] : ['fillDisk'])(
  'after %s, a shot is refused and health says so, until the store is repaired',
  async (fault) => {
    const [first, second] = await battle();
    const [server] = harness.servers.filter(({ address }) => address.startsWith(first.socket.io.uri));
    const repair = await harness.store[fault](harness.servers);
    const shot = { type: 'act', round: 1, turn: 0, action: fire(second.water[0]) };
    expect(await codeOf(first.sendOnce(shot))).toBe('not-stored');
    const service = await (await fetch(`${server.address}online.json`)).json();
    expect([await healthOf(server), service.referee]).toEqual([503, 'no-store']);
    await repair();
    expect(await codeOf(first.send(shot))).toBe('accepted');
    expect([await healthOf(server), versionOnDisk(first)]).toEqual([200, 5]);
  },
);

test('a shot that waits out a failed store is in time, and the clock has not run meanwhile', async () => {
  const [first, second] = await battle({ isTimed: true });
  await leaveTime(harness.store.database, first.code, 40_000);
  const { deadline } = await first.watch();
  const unlock = await harness.store.lock();
  const shot = { type: 'act', round: 1, turn: 0, action: fire(second.water[0]) };
  const invitation = { type: 'invite', name: '', rules: PRESETS.mini, isTimed: false };
  await Promise.all([first.sendOnce(shot), second.sendOnce(invitation)]);
  await unlock();
  await untilHealthy();
  expect((await second.watch()).deadline).toBeGreaterThan(deadline);
  expect(await codeOf(second.act({ type: 'claim' }, 0))).toBe('too-early');
  expect(await codeOf(first.send(shot))).toBe('accepted');
});

test('ten minutes with no server count against nobody, and even a player out of time gets to reconnect', async () => {
  const [[first, second], [late, waiting]] = [
    await battle({ isTimed: true }),
    await battle({ isTimed: true }),
  ];
  for (const server of harness.servers) await server.stop();
  // As if the servers had stopped ten minutes ago, when one player had 55 s left and another had none.
  const OUTAGE_MS = 600_000;
  await leaveTime(harness.store.database, first.code, 55_000 - OUTAGE_MS);
  await leaveTime(harness.store.database, late.code, -5000 - OUTAGE_MS);
  await harness.store.database
    .updateTable('miniflota_uptime')
    .set({ beat_at: Date.now() - OUTAGE_MS })
    .execute();
  const restartedAt = Date.now();
  for (const server of new Set(harness.servers)) await server.start();

  expect(await codeOf(second.act({ type: 'claim' }, 0))).toBe('too-early');
  const { deadline, now } = await first.watch();
  expect(deadline).toBeGreaterThan(restartedAt + 54_000);
  expect(deadline).toBeLessThan(now + 56_000);
  expect((await waiting.watch()).deadline).toBeGreaterThan(restartedAt + GRACE_MS);
  const { value } = await first.act(fire(second.water[0]), 0);
  expect(value.deadline - value.now).toBeGreaterThan(50_000);
  expect(value.deadline - value.now).toBeLessThanOrEqual(60_000);
});

test('a shot sent in time beats a claim that comes while the store stalls', async () => {
  const [first, second] = await battle({ isTimed: true });
  await leaveTime(harness.store.database, first.code, 1000);
  const deadline = Date.now() + 1000;
  const unlock = await harness.store.lock();
  const shot = first.send({ type: 'act', round: 1, turn: 0, action: fire(second.water[0]) });
  await expect.poll(Date.now, LONG_WAIT).toBeGreaterThan(Math.max(deadline, Date.now() + FRESH_HEARTBEAT_MS));
  const claim = second.act({ type: 'claim' }, 0);
  await unlock();
  expect([await codeOf(shot), await codeOf(claim)]).toEqual([
    'accepted',
    expect.stringMatching(/stale|too-early/),
  ]);
});

test('a process whose clock is behind another’s records no false downtime', async () => {
  const { database } = harness.store;
  const uptime = () => database.selectFrom('miniflota_uptime').selectAll().executeTakeFirst();
  // The faster clock's heartbeat.
  const ahead = Date.now() + 30_000;
  await database.updateTable('miniflota_uptime').set({ beat_at: ahead }).execute();
  await writeHeartbeat(database, false);
  expect((await uptime()).beat_at).toBe(ahead);
  await database.updateTable('miniflota_uptime').set({ beat_at: Date.now() }).execute();
});

test('a damaged row fails its own game, and neither another game nor its player', async () => {
  const [[damaged], valid] = [await battle(), await battle()];
  const player = await harness.registered(0, 'Ana');
  await player.sync({ seats: [damaged, valid[0]].map(({ code, secret }) => ({ code, secret })) });
  const { database } = harness.store;
  await sql`update miniflota_games set move_count = 9, version = version + 1 where code = ${damaged.code}`.execute(
    database,
  );
  await sql`insert into miniflota_moves values (${valid[0].code}, 1, 2, 0, 'stray')`.execute(database);
  expect(await codeOf(damaged.sendOnce({ type: 'watch', isHere: true }))).toBe('server-error');
  const shot = { type: 'act', round: 1, turn: 0, action: fire(valid[1].water[0]) };
  expect(await codeOf(valid[0].sendOnce(shot))).toBe('accepted');
  expect((await player.sync()).views).toMatchObject([{ code: valid[0].code }]);
  expect(await codeOf(player.send({ type: 'forget' }))).toBe('accepted');
});

test.runIf(IS_POSTGRES)(
  'connections that have gone silent are replaced, the listening ones too',
  async () => {
    const players = await battle();
    await untilAnnouncementsCross(players);
    expect(harness.store.proxy.silence((sent) => sent.includes('listen miniflota'))).toBe(2);
    expect(harness.store.proxy.silence()).toBeGreaterThan(1);
    await exchangeShots(players, misses(players), 2);
    await untilAnnouncementsCross(players);
    expect(versionOnDisk(players[0])).toBe(6);
  },
);

test.runIf(IS_POSTGRES)(
  'a game goes on through a killed process and a restarted database, announcements too',
  async () => {
    const players = await battle();
    const aims = misses(players);
    await exchangeShots(players, aims, 2);
    await harness.servers[1].stop('SIGKILL');
    await harness.cluster.crash();
    await expect.poll(() => healthOf(harness.servers[0]), LONG_WAIT).toBe(503);
    // It starts with no database, and finds it later.
    await harness.servers[1].start();
    const meanwhile = exchangeShots(players, aims, 2);
    await harness.cluster.start();
    await meanwhile;
    await untilAnnouncementsCross(players);
    await exchangeShots(players, [players[1].fleet.flat(), aims[1]]);
    expect(players[0].view.events).toHaveLength(2 + 4 + 7);
    expect(await harness.health()).toEqual([200, 200]);
    expect(JSON.stringify(harness.servers.map(({ printed }) => printed))).not.toContain(
      harness.cluster.password,
    );
  },
);

/** Plays one game after another as fast as the server answers, and records every acknowledged shot. */
async function keepPlaying(number, addresses, acknowledged, isWanted) {
  const random = randomFor('soak', `table ${number}`);
  for (let game = 0; isWanted(); game++) {
    const pair = addresses.map((address, side) =>
      harness.player(side, fromAddress(`10.1.${number}.${game % 250}`), address),
    );
    await seat(pair, { rules: PRESETS.standard });
    for (const player of pair) await player.act({ type: 'place', fleet: player.fleet }, 0);
    const players = (await pair[0].watch()).viewerStarts ? pair : pair.toReversed();
    const [open, shots] = [players.map(() => [...allCells(10)]), []];
    acknowledged.set(pair[0].code, shots);
    // Games of many lengths, so that invitations meet the faults too.
    const length = 4 + random.below(200);
    for (let isOver = false; !isOver && shots.length < length && isWanted(); ) {
      const [turn, side] = [shots.length, shots.length % 2];
      const [cell] = open[side].splice(random.below(open[side].length), 1);
      const reply = await players[side].act(fire(cell), turn);
      // `stale` means that the first attempt was stored and its reply was lost. It could also mean that an
      // earlier shot was lost, so check which cell was stored.
      const events = reply.ok ? reply.value.events : (await players[side].watch()).events.slice(turn + 2);
      expect([reply.refusal?.code ?? 'stale', events.map(({ answers }) => answers[0].cell)]).toEqual([
        'stale',
        [cell],
      ]);
      shots.push(cell);
      acknowledged.unanswered += Number(!reply.ok);
      isOver = Boolean(events[0].outcome);
    }
    for (const { socket } of pair) socket.close();
  }
}

const ROUNDS = IS_LONG ? 12 : 1;

test('through locks, a full disk, silent connections and kills, every acknowledged move is on disk, once', {
  timeout: 1_800_000,
}, async () => {
  const random = randomFor('soak', 'faults');
  const proxies = await Promise.all(harness.servers.map(({ address }) => startTcpProxy(address)));
  const untilNoticed = async (repair) => {
    await expect.poll(harness.health, LONG_WAIT).toContain(503);
    await repair();
  };
  const kill = async (meanwhile) => {
    const server = random.pick(harness.servers);
    await server.stop('SIGKILL');
    await meanwhile?.();
    await server.start();
  };
  const FAULTS = [
    kill,
    kill,
    () => kill(() => harness.cluster?.crash().then(() => harness.cluster.start())),
    async () => untilNoticed(await harness.store.lock()),
    // A lock that is gone before any write gives up.
    async () => (await harness.store.lock())(),
    async () => kill(await harness.store.lock()),
    async () => CAN_FILL_DISK && untilNoticed(await harness.store.fillDisk(harness.servers)),
    () => random.pick(proxies).silence(),
    () => harness.store.proxy?.silence(),
  ];

  const acknowledged = Object.assign(new Map(), { unanswered: 0 });
  const countShots = () => [...acknowledged.values()].reduce((sum, shots) => sum + shots.length, 0);
  const addresses = proxies.map(({ url }) => url);
  let isWanted = true;
  const playing = range(12).map((number) => keepPlaying(number, addresses, acknowledged, () => isWanted));
  const playOn = async () => {
    const due = countShots() + 60 + random.below(200);
    await expect.poll(countShots, { ...LONG_WAIT, interval: 5 }).toBeGreaterThan(due);
  };
  const failing = async () => {
    const left = range(ROUNDS).flatMap(() => FAULTS);
    for (await playOn(); left.length > 0; await playOn())
      await left.splice(random.below(left.length), 1)[0]();
    isWanted = false;
  };
  await Promise.all([...playing, failing()]).finally(() => {
    isWanted = false;
    for (const proxy of proxies) proxy.stop();
  });

  // Kill everything first, so that no write can commit late.
  for (const server of harness.servers) await server.stop('SIGKILL');
  await harness.cluster?.crash().then(() => harness.cluster.start());
  const stored = harness.store.rowsOnDisk().filter(({ code }) => acknowledged.has(code));
  const moves = harness.store.rowsOnDisk('moves').sort((one, other) => one.number - other.number);
  const shotsIn = (game) => {
    const own = moves.filter(({ code }) => code === game.code);
    expect(own).toHaveLength(game.move_count);
    return own.flatMap(({ action }) => JSON.parse(action).cells ?? []);
  };
  expect(Object.fromEntries(stored.map((row) => [row.code, shotsIn(row)]))).toEqual(
    Object.fromEntries(acknowledged),
  );
  if (IS_LONG)
    console.log(
      `${countShots()} shots, of which ${acknowledged.unanswered} were stored but lost their answer`,
    );
});
