// Three processes that share PostgreSQL and Redis, as they would run for a crowd.
import { once } from 'node:events';
import { Redis } from 'ioredis';
import { afterAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { RATE_LIMITS } from '../../server/rate-limits.ts';
import { range } from '../../src/engine/board/cells.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { expectOk } from '../../src/engine/result.ts';
import { RESYNC_EVENT } from '../../src/protocol/replies.ts';
import { HANDSHAKE } from '../../src/protocol/requests.ts';
import { freshSecret } from '../../tools/online/player.ts';
import { ServerProcess } from '../../tools/online/server-process.ts';
import { startNginx } from '../support/nginx.ts';
import { fire, nextAnnouncement, place, seat, untilAnnouncementsCross } from '../support/online-games.ts';
import { startPushService } from '../support/push-service.ts';
import { beginRound, startRace } from '../support/rooms.ts';
import { IS_LONG } from '../support/trial-count.ts';
import { codeOf, fromAddress, LONG_WAIT, useHarness } from './harness.ts';
import { IS_POSTGRES } from './stores.ts';

describe.runIf(IS_POSTGRES)('three processes with Redis', async () => {
  const service = IS_POSTGRES && (await startPushService());
  const flags = () => ['--metrics-port', '0', '--push-services', service.origin];
  const harness = useHarness(flags, { processes: 3, hasRedis: true });
  afterAll(() => service.stop());

  const seriesOf = (name) =>
    Promise.all(harness.servers.map(async (server) => (await server.metrics())[name]));
  const untilRedisInUse = (value) =>
    expect.poll(() => seriesOf('miniflota_redis_in_use'), LONG_WAIT).toEqual([value, value, value]);
  const receivedBy = (route) => seriesOf(`miniflota_received_messages_total{route="${route}"}`);
  const friends = () => Promise.all([harness.registered(0, 'Ana'), harness.registered(1, 'Tom')]);
  const battle = async () => place(await seat(await friends()));

  function redisClient() {
    const client = new Redis(harness.redis.url);
    onTestFinished(() => client.disconnect());
    return client;
  }

  /** Each shot must reach the opponent as an announcement, since nobody polls. */
  async function exchangeAnnouncedShots(players, shots) {
    for (const _ of range(shots)) {
      const { turn } = players[0];
      const [shooter, target] = turn % 2 ? players.toReversed() : players;
      const announced = nextAnnouncement(target, 'change', ({ view }) => view.from === turn + 2);
      expectOk(await shooter.act(fire(target.water[turn >> 1]), turn));
      await announced;
    }
  }

  const guess = (player) => codeOf(player.send({ type: 'look', code: 'XXXXXX' }));

  async function useUpGuesses(guessers) {
    for (const _ of range(RATE_LIMITS.guess.points / 100)) {
      const codes = await Promise.all(range(100).map((each) => guess(guessers[each % guessers.length])));
      expect(new Set(codes)).toEqual(new Set(['unknown-game']));
    }
  }

  beforeEach(() => untilRedisInUse(1));

  test('a message reaches only the processes that listen for it, and a channel ends with its last listener', async () => {
    const before = [await receivedBy('redis'), await receivedBy('postgres')];
    const players = await battle();
    await Promise.all(players.map((player) => player.sync({ isVisible: true })));
    await exchangeAnnouncedShots(players, 10);
    const gains = (await receivedBy('redis')).map((count, index) => (count ?? 0) - (before[0][index] ?? 0));
    expect(gains.map((gain) => Math.min(5, gain))).toEqual([5, 5, 0]);
    expect(await receivedBy('postgres')).toEqual(before[1]);

    const redis = redisClient();
    const channels = async () => (await redis.pubsub('SHARDCHANNELS')).filter((name) => !name.endsWith(':'));
    expect(await channels()).toHaveLength(2);
    // Whatever else is published there does no harm.
    for (const channel of await channels()) await redis.spublish(channel, 'not a message');
    await exchangeAnnouncedShots(players, 2);
    for (const { socket } of players) socket.close();
    await expect.poll(channels, LONG_WAIT).toEqual([]);
  });

  test('all processes count one limit, and an IPv6 network counts as one address', async () => {
    const from = (side, address) => harness.player(side, fromAddress(address));
    await useUpGuesses(range(10).map((each) => from(each % 2, `2001:db8:0:${each}::${each}`)));
    expect([await guess(from(2, '2001:db8:0:ff::1')), await guess(from(2, '2001:db8:0:100::1'))]).toEqual([
      'too-many',
      'unknown-game',
    ]);
  });

  test('a device whose key is replaced on another process is asked to poll', async () => {
    const old = await harness.registered(0, 'Ana');
    const request = { type: 'replace-key', key: freshSecret(), formerKey: old.secret };
    await Promise.all([once(old.socket, RESYNC_EVENT), harness.player(1).send(request)]);
    expect(await codeOf(old.send({ type: 'rivals' }))).toBe('unknown-player');
  });

  test('a player who is looking on one process is not notified by another, until they look away', async () => {
    const [first, second] = await battle();
    const { subscription, received } = service.inbox();
    expectOk(await second.send({ type: 'subscribe', ...subscription, language: 'en' }));
    await second.sync({ isVisible: true });
    await first.act(fire(second.water[0]), 0);
    await second.sync({ isVisible: false });
    await first.send({ type: 'nudge', round: 1, turn: 1 });
    await expect
      .poll(() => received.map(({ message }) => message.title), LONG_WAIT)
      .toEqual([expect.stringMatching(/nudges you/)]);
  });

  let guessers = 0;
  const configure = (...command) => {
    const client = new Redis(harness.redis.url);
    return client.call(...command).finally(() => client.disconnect());
  };

  test.each([
    ['is killed', () => harness.redis.stop(), () => harness.redis.start()],
    ['goes silent', () => harness.redis.setFrozen(true), () => harness.redis.setFrozen(false)],
    ...(IS_LONG
      ? [
          [
            'is full',
            () => configure('config', 'set', 'maxmemory', 1),
            () => configure('config', 'set', 'maxmemory', 0),
          ],
        ]
      : []),
  ])(
    'if Redis %s, play goes on through PostgreSQL, and returns to Redis afterwards',
    async (_, fail, repair) => {
      const players = await battle();
      await exchangeAnnouncedShots(players, 2);
      const askedToPoll = Promise.all(players.map(({ socket }) => once(socket, RESYNC_EVENT)));
      await fail();
      await exchangeAnnouncedShots(players, 1);
      const newcomers = await battle();
      await Promise.all([askedToPoll, untilRedisInUse(0)]);
      for (const pair of [players, newcomers]) await exchangeAnnouncedShots(pair, 3);
      expect(await harness.health()).toEqual([200, 200, 200]);

      // Each process now counts by itself, and an address that has guessed too often still learns nothing.
      const [host] = await harness.room('Marta');
      const guesser = await harness.member(0, 'Eva', fromAddress(`203.0.113.${++guessers}`));
      await useUpGuesses([guesser]);
      expect(await codeOf(guesser.ask({ type: 'leave-room', code: host.roomCode }))).toBe('too-many');

      await repair();
      await untilRedisInUse(1);
      for (const pair of [players, newcomers]) await exchangeAnnouncedShots(pair, 2);
      const logs = harness.servers.map(({ printed }) => printed.stderr).join();
      expect(logs).toContain('Redis failed');
      expect(logs).not.toContain(harness.redis.password);
    },
  );

  test('a process that Redis turns away says why, and still hears the others', async () => {
    const url = harness.redis.url.replace(harness.redis.password, 'wrong');
    const outsider = await new ServerProcess([...harness.store.args, '--redis', url]).start();
    onTestFinished(() => outsider.stop());
    const players = await place(await seat([harness.player(0), harness.player(0, {}, outsider.address)]));
    await untilRedisInUse(0);
    await untilAnnouncementsCross(players);
    await exchangeAnnouncedShots(players, 2);
    expect(outsider.printed.stderr).toMatch(/WRONGPASS/);
    expect(await outsider.stop('SIGTERM')).toBe(0);
  });

  test('restarting each in turn behind nginx loses no move, no race and no timed game', async () => {
    const nginx = await startNginx(harness.servers.map(({ address }) => address));
    onTestFinished(nginx.stop);
    const duels = await Promise.all(
      range(12).map(async () => {
        const pair = range(2).map(() => harness.player(0, { auth: HANDSHAKE }, nginx.address));
        return place(await seat(pair, { rules: PRESETS.standard, isTimed: true }));
      }),
    );
    const racers = await Promise.all(
      range(9).map((each) => harness.member(0, `Racer ${each}`, {}, nginx.address)),
    );
    const [host] = racers;
    const code = await host.createRoom();
    for (const racer of racers.slice(1)) await racer.joinRoom(code);
    expectOk(await host.ask({ type: 'set-room', rules: 'standard' }));
    await startRace(host, racers);
    const sea = await beginRound(harness.store.database, racers, 1);

    // `stale` means that the first attempt was stored and its reply was lost. The checks at the end confirm that.
    const expectStored = (reply) => expect(reply.refusal?.code ?? 'stale').toBe('stale');
    const duelTurn = async ([first, second], turn) => {
      const [shooter, target] = turn % 2 ? [second, first] : [first, second];
      expect(await codeOf(target.act({ type: 'claim' }, turn))).toBe('too-early');
      expectStored(await shooter.act(fire(target.water[turn >> 1]), turn));
    };
    const raceTurn = async (racer, turn, cell) =>
      expectStored(await racer.ask({ type: 'race-act', race: 1, round: 1, turn, action: fire(cell) }));
    let turns = 0;
    const playTurn = async () => {
      const turn = turns++;
      const racing = turn % 2 ? [] : racers.map((racer) => raceTurn(racer, turn / 2, sea.water[turn / 2]));
      await Promise.all([...racing, ...duels.map((duel) => duelTurn(duel, turn))]);
    };
    const TURNS_A_RESTART = 40;
    for (const server of harness.servers) {
      expect((await server.metrics()).miniflota_connections).toBeGreaterThan(0);
      for (const _ of range(4)) await playTurn();
      // The signal comes while a turn's requests are on their way, and play goes on until the process is back.
      const playing = (async () => {
        for (const _ of range(TURNS_A_RESTART)) await playTurn();
      })();
      await Promise.all([
        playing,
        server
          .stop('SIGTERM')
          .then((status) => expect(status).toBe(0))
          .then(() => server.start()),
      ]);
    }

    for (const [first, second] of duels) {
      const { events, deadline, now } = await first.watch();
      const aimed = range(turns).map((turn) => (turn % 2 ? first : second).water[turn >> 1]);
      expect(events.slice(2).map(({ answers }) => answers[0].cell)).toEqual(aimed);
      expect([events.at(-1).outcome, deadline > now]).toEqual([undefined, true]);
    }
    const misses = sea.water.slice(0, turns / 2);
    for (const racer of racers) {
      expect((await racer.openHunt()).opponent.chart.answers.map(({ cell }) => cell)).toEqual(misses);
      for (const [index, cell] of sea.ships.entries()) await raceTurn(racer, misses.length + index, cell);
    }
    for (const racer of racers) {
      const { results } = await racer.until((view) => view.results);
      expect(results.standings.map(({ name }) => name)).toEqual(range(9).map((each) => `Racer ${each}`));
    }
  });
});
