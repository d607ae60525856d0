// The store and the network fail while games are being played.
import { sql } from 'kysely';
import { beforeEach, expect, test } from 'vitest';
import { RECENT_MS } from '../../server/store/connection.ts';
import { readRow } from '../../server/store/rows.ts';
import { writeHeartbeat } from '../../server/store/uptime.ts';
import { GRACE_MS } from '../../server/turn-clock.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { randomFor } from '../../src/engine/random.ts';
import { allCells, range } from '../../src/engine/sea/cells.ts';
import { leaveTime } from '../support/clock.ts';
import { IS_LONG } from '../support/scale.ts';
import { fight, fire, place, seat } from '../support/tables.ts';
import { startTcpProxy } from '../support/tcp-proxy.ts';
import { codeOf, from, healthOf, next, PATIENTLY, useRig } from './rig.ts';
import { IS_POSTGRES } from './stores.ts';

const rig = useRig();
const CAN_FILL_DISK = IS_POSTGRES || process.platform === 'linux';
const battle = async (terms) => place(await seat(rig.pair(), terms));
const misses = (players) => [[...players[1].water], [...players[0].water]];
const untilHealthy = () => expect.poll(rig.health, PATIENTLY).toEqual([200, 200]);
const versionOnDisk = ({ code }) => rig.store.rowsOnDisk().find((row) => row.code === code).version;

beforeEach(untilHealthy);

test('after an invitation has met a locked database, every acknowledged shot is on disk', async () => {
  const players = await battle();
  const unlock = await rig.store.lock();
  const invitation = { type: 'invite', name: '', rules: PRESETS.mini, isTimed: false };
  expect(await codeOf(rig.player(0).askOnce(invitation))).toBe('not-stored');
  await unlock();
  await fight(players, misses(players), 6);
  expect([players[0].view.version, versionOnDisk(players[0])]).toEqual([10, 10]);
});

test.runIf(CAN_FILL_DISK).each(IS_POSTGRES ? ['fillDisk', 'makeReadOnly'] : ['fillDisk'])(
  'after %s, a shot is refused and health says so, until the store is mended',
  async (fault) => {
    const [first, second] = await battle();
    const [server] = rig.servers.filter(({ address }) => address.startsWith(first.socket.io.uri));
    const mend = await rig.store[fault](rig.servers);
    const shot = { type: 'act', round: 1, turn: 0, action: fire(second.water[0]) };
    expect(await codeOf(first.askOnce(shot))).toBe('not-stored');
    const service = await (await fetch(`${server.address}online.json`)).json();
    expect([await healthOf(server), service.referee]).toEqual([503, 'no-store']);
    await mend();
    expect(await codeOf(first.ask(shot))).toBe('accepted');
    expect([await healthOf(server), versionOnDisk(first)]).toEqual([200, 5]);
  },
);

test('a shot that waits out a failed store is in time, and the clock has not run meanwhile', async () => {
  const [first, second] = await battle({ isTimed: true });
  await leaveTime(rig.store.database, first.code, 40_000);
  const { deadline } = await first.watch();
  const unlock = await rig.store.lock();
  const shot = { type: 'act', round: 1, turn: 0, action: fire(second.water[0]) };
  const invitation = { type: 'invite', name: '', rules: PRESETS.mini, isTimed: false };
  await Promise.all([first.askOnce(shot), second.askOnce(invitation)]);
  await unlock();
  await untilHealthy();
  expect((await second.watch()).deadline).toBeGreaterThan(deadline);
  expect(await codeOf(second.act({ type: 'claim' }, 0))).toBe('too-early');
  expect(await codeOf(first.ask(shot))).toBe('accepted');
});

test('ten minutes with no server count against nobody, and even a player out of time gets to reconnect', async () => {
  const [[first, second], [late, waiting]] = [
    await battle({ isTimed: true }),
    await battle({ isTimed: true }),
  ];
  for (const server of rig.servers) await server.stop();
  // As if the servers had stopped ten minutes ago, when one player had 55 s left and another had none.
  const OUTAGE_MS = 600_000;
  await leaveTime(rig.store.database, first.code, 55_000 - OUTAGE_MS);
  await leaveTime(rig.store.database, late.code, -5000 - OUTAGE_MS);
  await rig.store.database
    .updateTable('miniflota_uptime')
    .set({ beat_at: Date.now() - OUTAGE_MS })
    .execute();
  const restartedAt = Date.now();
  for (const server of new Set(rig.servers)) await server.start();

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
  await leaveTime(rig.store.database, first.code, 1000);
  const deadline = Date.now() + 1000;
  const unlock = await rig.store.lock();
  const shot = first.ask({ type: 'act', round: 1, turn: 0, action: fire(second.water[0]) });
  await expect.poll(Date.now, PATIENTLY).toBeGreaterThan(Math.max(deadline, Date.now() + RECENT_MS));
  const claim = second.act({ type: 'claim' }, 0);
  await unlock();
  expect([await codeOf(shot), await codeOf(claim)]).toEqual([
    'accepted',
    expect.stringMatching(/stale|too-early/),
  ]);
});

test('a process whose clock is behind another’s makes up no downtime', async () => {
  const { database } = rig.store;
  const uptime = () => database.selectFrom('miniflota_uptime').selectAll().executeTakeFirst();
  // The faster clock's heartbeat.
  const ahead = Date.now() + 30_000;
  await database.updateTable('miniflota_uptime').set({ beat_at: ahead }).execute();
  await writeHeartbeat(database, false);
  expect((await uptime()).beat_at).toBe(ahead);
  await database.updateTable('miniflota_uptime').set({ beat_at: Date.now() }).execute();
});

test('a damaged row fails its own game, and no other', async () => {
  const [[damaged], sound] = [await battle(), await battle()];
  await rig.rewrite(damaged.code, ({ version }) => ({ state: '{', version: version + 1 }));
  expect(await codeOf(damaged.askOnce({ type: 'watch', isHere: true }))).toBe('server-error');
  expect(await codeOf(sound[0].askOnce({ type: 'watch', isHere: true }))).toBe('accepted');
  await sql`delete from miniflota_tables where code = ${damaged.code}`.execute(rig.store.database);
});

async function untilAnnouncementsCross(players) {
  for (const [side, player] of players.entries()) {
    let isHeard = false;
    void next(player, 'presence').then(() => (isHeard = true));
    await expect.poll(() => players[1 - side].watch().then(() => isHeard), PATIENTLY).toBe(true);
  }
}

test.runIf(IS_POSTGRES)(
  'connections that have gone silent are replaced, the listening ones too',
  async () => {
    const players = await battle();
    await untilAnnouncementsCross(players);
    expect(rig.store.proxy.silence((sent) => sent.includes('listen miniflota'))).toBe(2);
    expect(rig.store.proxy.silence()).toBeGreaterThan(1);
    await fight(players, misses(players), 2);
    await untilAnnouncementsCross(players);
    expect(versionOnDisk(players[0])).toBe(6);
  },
);

test.runIf(IS_POSTGRES)(
  'a game goes on through a killed process and a restarted database, announcements too',
  async () => {
    const players = await battle();
    const aims = misses(players);
    await fight(players, aims, 2);
    await rig.servers[1].stop('SIGKILL');
    await rig.cluster.crash();
    await expect.poll(() => healthOf(rig.servers[0]), PATIENTLY).toBe(503);
    // It starts with no database, and finds it later.
    await rig.servers[1].start();
    const meanwhile = fight(players, aims, 2);
    await rig.cluster.start();
    await meanwhile;
    await untilAnnouncementsCross(players);
    await fight(players, [players[1].fleet.flat(), aims[1]]);
    expect(players[0].view.events).toHaveLength(2 + 4 + 7);
    expect(await rig.health()).toEqual([200, 200]);
    expect(JSON.stringify(rig.servers.map(({ printed }) => printed))).not.toContain(rig.cluster.password);
  },
);

/** Plays one game after another as fast as the server answers, and notes every shot that it was told stands. */
async function keepPlaying(number, addresses, ledger, isWanted) {
  const random = randomFor('soak', `table ${number}`);
  for (let game = 0; isWanted(); game++) {
    const pair = addresses.map((address, side) =>
      rig.player(side, from(`10.1.${number}.${game % 250}`), address),
    );
    await seat(pair, { rules: PRESETS.standard });
    for (const player of pair) await player.act({ type: 'place', fleet: player.fleet }, 0);
    const players = (await pair[0].watch()).viewerStarts ? pair : pair.toReversed();
    const [open, shots] = [players.map(() => [...allCells(10)]), []];
    ledger.set(pair[0].code, shots);
    // Games of many lengths, so that invitations meet the faults too.
    const length = 4 + random.below(200);
    for (let isOver = false; !isOver && shots.length < length && isWanted(); ) {
      const [turn, side] = [shots.length, shots.length % 2];
      const [cell] = open[side].splice(random.below(open[side].length), 1);
      const reply = await players[side].act(fire(cell), turn);
      // Stale means that the first sending was stored, and its answer lost. Or else that an earlier shot was.
      const events = reply.ok ? reply.value.events : (await players[side].watch()).events.slice(turn + 2);
      expect([reply.refusal?.code ?? 'stale', events.map(({ answers }) => answers[0].cell)]).toEqual([
        'stale',
        [cell],
      ]);
      shots.push(cell);
      ledger.unanswered += Number(!reply.ok);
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
  const proxies = await Promise.all(rig.servers.map(({ address }) => startTcpProxy(address)));
  const untilNoticed = async (mend) => {
    await expect.poll(rig.health, PATIENTLY).toContain(503);
    await mend();
  };
  const kill = async (meanwhile) => {
    const server = random.pick(rig.servers);
    await server.stop('SIGKILL');
    await meanwhile?.();
    await server.start();
  };
  const FAULTS = [
    kill,
    kill,
    () => kill(() => rig.cluster?.crash().then(() => rig.cluster.start())),
    async () => untilNoticed(await rig.store.lock()),
    // A lock that is gone before any write gives up.
    async () => (await rig.store.lock())(),
    async () => kill(await rig.store.lock()),
    async () => CAN_FILL_DISK && untilNoticed(await rig.store.fillDisk(rig.servers)),
    () => random.pick(proxies).silence(),
    () => rig.store.proxy?.silence(),
  ];

  const ledger = Object.assign(new Map(), { unanswered: 0 });
  const countShots = () => [...ledger.values()].reduce((sum, shots) => sum + shots.length, 0);
  const addresses = proxies.map(({ url }) => url);
  let isWanted = true;
  const playing = range(12).map((number) => keepPlaying(number, addresses, ledger, () => isWanted));
  const playOn = async () => {
    const due = countShots() + 60 + random.below(200);
    await expect.poll(countShots, { ...PATIENTLY, interval: 5 }).toBeGreaterThan(due);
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

  // Nothing gets the chance to commit late.
  for (const server of rig.servers) await server.stop('SIGKILL');
  await rig.cluster?.crash().then(() => rig.cluster.start());
  const stored = rig.store.rowsOnDisk().filter(({ code }) => ledger.has(code));
  const shotsIn = (row) => readRow(row).match.events.flatMap(({ action }) => action.cells ?? []);
  expect(Object.fromEntries(stored.map((row) => [row.code, shotsIn(row)]))).toEqual(
    Object.fromEntries(ledger),
  );
  if (IS_LONG)
    console.log(`${countShots()} shots, of which ${ledger.unanswered} were stored but lost their answer`);
});
