import { once } from 'node:events';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { RATE_LIMITS } from '../../server/rate-limits.ts';
import { range } from '../../src/engine/board/cells.ts';
import { LED_RULES } from '../../src/engine/led/led-board.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { seenEvents } from '../../src/engine/match/view.ts';
import { finishedGame } from '../../src/modes/online/sync/finished-rounds.ts';
import { GameReplica } from '../../src/modes/online/sync/game-replica.ts';
import { ServerConnection } from '../../src/modes/online/sync/server-connection.ts';
import { Broadcast } from '../../src/protocol/replies.ts';
import { MAX_WATCHED_GAMES } from '../../src/protocol/requests.ts';
import { hardToPackRules } from '../../tools/online/hard-to-pack-rules.ts';
import { connect } from '../../tools/online/player.ts';
import { HOUSE } from '../support/boards.ts';
import {
  exchangeShots,
  fire,
  nextAnnouncement,
  place,
  playAtRandom,
  seat,
  winWithoutMissing,
} from '../support/online-games.ts';
import { leaveTime } from '../support/turn-clock.ts';
import { codeOf, fromAddress, LONG_WAIT, useHarness } from './harness.ts';
import { IS_POSTGRES } from './stores.ts';

const harness = useHarness();
const battle = async (terms) => place(await seat(harness.pair(), terms));

// The stores hold every rule set alike, so the slower one takes only the two with the richest moves.
const { arsenal, salvo } = PRESETS;
test.each(Object.entries(IS_POSTGRES ? { arsenal, salvo } : { ...PRESETS, house: HOUSE }))(
  '%s is played to its end, announced to the other seat, and leaves a game that replays to what each saw',
  async (_, rules) => {
    const players = await battle({ rules });
    const endings = players.map((player) => nextAnnouncement(player, 'change', ({ view }) => view.record));
    // On 10×10 the last announcement is too large for one NOTIFY.
    await playAtRandom(players, rules);
    const views = await Promise.all(players.map((player) => player.watch()));
    const loser = views.findIndex(({ wins }) => wins.rival === 1);
    expect((await endings[loser]).view.record).toEqual(views[loser].record);
    for (const [side, view] of views.entries()) {
      const { match } = finishedGame(view);
      expect(match.boards.map(({ fleet }) => fleet)).toEqual([players[side].fleet, players[1 - side].fleet]);
      expect(seenEvents(match, 0)).toEqual(view.events);
      expect(view.wins).toEqual({ viewer: 1 - match.winner, rival: match.winner });
    }
  },
);

test('until the end, a seat is sent exactly the same about two fleets that give the same answers', async () => {
  const FLEETS = [
    [[0, 1], [24], [48]],
    [[0, 7], [26], [42]],
  ];
  const framesAgainst = async (fleet) => {
    const [host, guest] = harness.pair();
    // From another process the join is announced late. Wait for it, so that the spy does not receive it.
    await Promise.all([nextAnnouncement(host, 'change'), seat([host, guest])]);
    if (!host.view.viewerStarts) return framesAgainst(fleet);
    // The spy has its own connection, which watches only this game.
    const spy = Object.assign(harness.player(0), { code: host.code, secret: host.secret });
    const frames = [];
    await once(spy.socket, 'connect');
    spy.socket.io.engine.on('data', (frame) => frames.push(frame));
    const byGuest = (action, turn) => Promise.all([nextAnnouncement(spy, 'change'), guest.act(action, turn)]);

    await spy.watch();
    await byGuest({ type: 'place', fleet });
    await spy.send({ type: 'look' });
    await spy.act({ type: 'place', fleet: host.fleet });
    for (const [round, cell] of [0, 3, 33].entries()) {
      await spy.act(fire(cell), round * 2);
      for (const action of [fire(1), { type: 'hint' }, { type: 'reveal' }, { type: 'claim' }])
        await spy.act(action);
      await byGuest(fire(host.water[round]), round * 2 + 1);
      await spy.watch();
    }
    const plain = () =>
      frames
        .filter((frame) => !frame.includes('"presence"'))
        .map((frame) => frame.replaceAll(host.code, 'CODE').replace(/"(now|rivalMovedAt)":\d+/g, ''));
    const before = plain();
    await spy.act({ type: 'resign' });
    expect(frames.join()).not.toContain(guest.secret);
    return { before, last: plain().at(-1) };
  };
  const [one, other] = [await framesAgainst(FLEETS[0]), await framesAgainst(FLEETS[1])];
  expect(one.before.length).toBeGreaterThan(24);
  expect(one.before).toEqual(other.before);
  expect([one.last, other.last]).toEqual(
    FLEETS.map((fleet) => expect.stringContaining(JSON.stringify(fleet))),
  );
});

test('no secret is stored or logged, and no code is logged', async () => {
  const players = await battle();
  await fetch(`${harness.servers[0].address}?join=${players[0].code}`);
  await winWithoutMissing(players);
  const logs = () => harness.servers.map(({ printed }) => printed.stderr).join('');
  await expect.poll(logs).toContain('"finished"');
  for (const { secret } of players)
    expect(JSON.stringify(await harness.rows()) + logs()).not.toContain(secret);
  expect(logs()).not.toContain(players[0].code);
  for (const line of logs().trim().split('\n')) expect(JSON.parse(line)).toHaveProperty('level');
});

describe('disconnections, races and stalling', () => {
  test('a move made while the other is offline is there on reconnecting, in the same seat', async () => {
    const [first, second] = await battle();
    const leaving = nextAnnouncement(first, 'presence', ({ isHere }) => !isHere);
    second.socket.disconnect();
    await leaving;
    await first.act(fire(second.water[0]));
    second.socket.connect();
    const { events } = await second.watch();
    expect(events.at(-1)).toMatchObject({ answers: [{ cell: second.water[0] }], isViewersTurn: true });
    expect(await codeOf(second.send({ type: 'join', name: 'Again' }))).toBe('accepted');
  });

  test('a second tab follows the game, and cannot roll it back', async () => {
    const [first, second] = await battle();
    const tab = Object.assign(harness.player(1), { code: first.code, secret: first.secret });
    await tab.watch();
    const following = nextAnnouncement(tab, 'change', ({ view }) => view.from === 3);
    await exchangeShots([first, second], [[...second.water], [...first.water]], 2);
    await following;
    expect(await codeOf(tab.act(fire(second.water[5]), 0))).toBe('stale');
    expect((await tab.watch()).events).toEqual((await first.watch()).events);
  });

  test('an action sent many times at once, to any process, counts once', async () => {
    const [first, second] = await battle({ rules: PRESETS.sea });
    const copies = range(6).map((n) =>
      Object.assign(harness.player(n % 2), { code: first.code, secret: first.secret }),
    );
    await Promise.all(copies.map((copy) => copy.watch()));
    const codes = await Promise.all(
      copies.map((copy, n) => codeOf(copy.act(fire(second.fleet.flat()[n]), 0))),
    );
    expect(codes.toSorted()).toEqual(['accepted', ...Array(5).fill('stale')]);
    expect((await first.watch()).events).toHaveLength(3);
  });

  test('looking takes no seat, one of several who join at once gets it, and inviting twice makes one game', async () => {
    const [host] = await seat([harness.player(0)], { names: ['<b>Ana</b>'], isTimed: true });
    const { code } = host;
    await host.invite();
    const guests = range(4).map((n) => Object.assign(harness.player(n % 2), { code: host.code }));
    for (const guest of guests)
      expect((await guest.send({ type: 'look' })).value).toEqual({
        host: '<b>Ana</b>',
        rules: PRESETS.mini,
        isTimed: true,
      });
    const codes = await Promise.all(guests.map((guest) => codeOf(guest.send({ type: 'join', name: '' }))));
    expect([host.code, codes.toSorted()]).toEqual([code, ['accepted', 'full', 'full', 'full']]);
  });

  test('both ask for a rematch at once, twice, and get one game and the score', async () => {
    const players = await battle();
    await winWithoutMissing(players);
    await Promise.all([...players, ...players].map((player) => player.send({ type: 'rematch', round: 1 })));
    expect(await players[0].watch()).toMatchObject({
      round: 2,
      events: [],
      wantsRematch: null,
      wins: { viewer: 1, rival: 0 },
    });
    const late = { type: 'act', round: 1, turn: 0, action: { type: 'place', fleet: players[0].fleet } };
    expect(await codeOf(players[0].send(late))).toBe('stale');
  });

  test('a rematch can be turned down, by the other only, and asked for again', async () => {
    const [asker, other] = await battle();
    await asker.act({ type: 'resign' });
    const wantsRematchAfter = async (player, type) =>
      (await player.send({ type, round: 1 })).value.wantsRematch;
    expect([
      await wantsRematchAfter(asker, 'rematch'),
      await wantsRematchAfter(asker, 'call-off'),
      await wantsRematchAfter(other, 'call-off'),
      await wantsRematchAfter(other, 'rematch'),
    ]).toEqual(['viewer', 'viewer', null, 'viewer']);
  });

  test('a rematch can be withdrawn, by its asker only, which is not the same as being turned down', async () => {
    const [asker, other] = await battle();
    await asker.act({ type: 'resign' });
    const stateAfter = async (player, type) => {
      await player.send({ type, round: 1 });
      const { wantsRematch, declinedBy } = await asker.watch();
      return [wantsRematch, declinedBy];
    };
    expect([
      await stateAfter(asker, 'rematch'),
      await stateAfter(other, 'withdraw-rematch'),
      await stateAfter(other, 'call-off'),
      await stateAfter(asker, 'rematch'),
      await stateAfter(asker, 'withdraw-rematch'),
      await stateAfter(other, 'rematch'),
    ]).toEqual([
      ['viewer', null],
      ['viewer', null],
      [null, 'rival'],
      ['viewer', null],
      [null, null],
      ['rival', null],
    ]);
  });

  test('a player who stalls loses a timed game once the server’s clock says so, and may fire until the claim', async () => {
    const [first, second] = await battle({ isTimed: true });
    const runOut = () => leaveTime(harness.store.database, first.code, -2000);
    const claim = (player, turn) => codeOf(player.act({ type: 'claim' }, turn));
    expect(await claim(second, 0)).toBe('too-early');
    await runOut();
    expect(await claim(first, 0)).toBe('nothing-to-claim');
    const { value } = await first.act(fire(second.water[0]), 0);
    expect(value.deadline - value.now).toBeGreaterThan(50_000);
    expect(value.deadline - value.now).toBeLessThanOrEqual(60_000);
    expect([await claim(second, 0), await claim(first, 1)]).toEqual(['stale', 'too-early']);
    await runOut();
    // A busy machine may miss a heartbeat, which counts as an outage and holds claims back for a while.
    await expect.poll(() => claim(first, 1), LONG_WAIT).toBe('accepted');
    expect((await second.watch()).events.at(-1)).toMatchObject({ type: 'claim', outcome: 'defeat' });
  });

  test('the clock of a timed game starts only when both have seen the battle', async () => {
    const [host] = await seat([harness.player(0)], { isTimed: true });
    await host.act({ type: 'place', fleet: host.fleet });
    const guest = harness.player(1);
    await guest.join(host.code);
    const deadlineAfter = async (player, request) => (await player.send(request)).value.deadline;
    const placing = { type: 'act', round: 1, turn: 0, action: { type: 'place', fleet: host.fleet } };
    expect([
      await deadlineAfter(guest, { ...placing, isHere: false }),
      await deadlineAfter(host, { type: 'watch', isHere: false }),
      await deadlineAfter(host, { type: 'watch', isHere: true }),
      await deadlineAfter(host, { type: 'watch', isHere: true }),
    ]).toEqual([null, null, null, null]);
    const waiter = host.view.viewerStarts ? guest : host;
    const claim = { type: 'act', round: 1, turn: 0, action: { type: 'claim' } };
    expect(await codeOf(waiter.send(claim))).toBe('too-early');

    const starting = nextAnnouncement(host, 'change', ({ view }) => view.deadline);
    const { deadline, now, events } = await guest.watch();
    expect(deadline).toBeGreaterThan(now + 50_000);
    expect([events.length, (await starting).view.version]).toEqual([2, guest.view.version]);
  });

  test('the page’s replica of a game recovers from a lost announcement, and follows a restored backup', async () => {
    const [first, second] = await battle();
    const link = await new Promise((resolve) => {
      const made = new ServerConnection(new URL(harness.servers[0].address), {
        onConnect: () => resolve(made),
        onBroadcast: () => 'lost',
      });
    });
    const replica = new GameReplica({ code: first.code, secret: first.secret }, null, link);
    await replica.refresh();
    const backup = (await harness.rows()).games.find(({ code }) => code === first.code);
    const last = nextAnnouncement(first, 'change', ({ view }) => view.from === 5);
    await exchangeShots([first, second], [[...second.water], [...first.water]], 4);
    replica.receive(await last);
    await expect
      .poll(() => replica.view.value.events, { timeout: 30_000 })
      .toEqual((await first.watch()).events);
    const { database } = harness.store;
    await database.updateTable('miniflota_games').set(backup).where('code', '=', first.code).execute();
    await database
      .deleteFrom('miniflota_moves')
      .where('code', '=', first.code)
      .where('number', '>=', 2)
      .execute();
    await replica.refresh();
    expect(replica.view.value.events).toHaveLength(2);
    expect(replica.restored).toBe(replica.view.value);
    link.socket.close();
  });
});

test('a refusal names its cause, and changes nothing', async () => {
  const [first, second] = await battle();
  const [placing] = await seat(harness.pair());
  const [over] = await battle();
  await over.act({ type: 'resign' }, 99);
  const [dropped] = await seat([harness.player(0)]);
  await dropped.send({ type: 'call-off', round: 1 });
  const stranger = harness.player(1);
  const invite = (more) =>
    stranger.send({ type: 'invite', name: '', rules: PRESETS.mini, isTimed: false, ...more });
  const joining = (code, name = '') => stranger.send({ type: 'join', code, name });
  const before = await harness.rows();

  for (const [reply, code, field] of [
    [placing.act({ type: 'place', fleet: [[0, 1], [2], [48]] }), 'illegal-fleet'],
    [placing.act({ type: 'place', fleet: [[6, 7], [24], [49]] }), 'illegal-fleet'],
    [placing.act(fire(0)), 'still-placing'],
    [first.act({ type: 'place', fleet: first.fleet }), 'already-placed'],
    [second.act(fire(0)), 'not-your-turn'],
    [first.act(fire(49)), 'off-board'],
    [first.act({ type: 'fire', cells: [0, 1] }), 'wrong-count'],
    [first.act(fire(0), 1), 'stale'],
    [first.act({ type: 'hint' }), 'no-hints'],
    [second.act({ type: 'claim' }), 'not-timed'],
    [first.send({ type: 'rematch', round: 1 }), 'not-over'],
    [first.send({ type: 'call-off', round: 1 }), 'already-begun'],
    [first.send({ type: 'watch', isHere: true, secret: stranger.secret }), 'wrong-secret'],
    [first.send({ type: 'act', round: 1, turn: 0, action: fire(0), secret: placing.secret }), 'wrong-secret'],
    [over.act(fire(0), 0), 'game-over'],
    [dropped.act({ type: 'place', fleet: dropped.fleet }), 'ended'],
    [joining(first.code), 'full'],
    [joining(over.code), 'ended'],
    [joining(dropped.code), 'ended'],
    [joining('222222'), 'unknown-game'],
    [joining(first.code, 'n'.repeat(21)), 'bad-message', 'name'],
    [first.act(fire(0.5)), 'bad-message', 'action.cells.0'],
    [first.send({ type: 'react', reaction: 'free text' }), 'bad-message', 'reaction'],
    [invite({ rules: { ...PRESETS.mini, size: 11 } }), 'bad-rules', 'size'],
    [invite({ rules: { size: 5, fleet: [5, 5, 5, 5], shipsMayTouch: false } }), 'bad-rules', 'fleet'],
    [invite({ rules: LED_RULES }), 'bad-rules', 'turnLimit'],
    [invite({ padding: 'é'.repeat(4100) }), 'too-large'],
  ])
    expect.soft((await reply).refusal).toEqual({ code, field });
  expect(await harness.rows()).toEqual(before);
});

test('each of 30 moves made at once reaches the other seat, in a form that the page accepts', async () => {
  const games = await Promise.all(range(30).map(() => battle()));
  const received = games.map(([, second]) =>
    nextAnnouncement(second, 'change', ({ view }) => view.from === 2),
  );
  await Promise.all(games.map(([first, second]) => first.act(fire(second.water[0]))));
  // Together they are too large for one NOTIFY.
  expect((await Promise.all(received)).filter((announcement) => v.is(Broadcast, announcement))).toHaveLength(
    30,
  );
});

test('other games and invitations go ahead of 100 invitations whose fleets are hard to pack', async () => {
  const players = await battle();
  const flooder = harness.player(0, fromAddress('203.0.113.6'));
  await once(flooder.socket, 'connect');
  const replies = [];
  for (const rules of hardToPackRules(100))
    flooder.socket.emit(
      'request',
      { type: 'invite', secret: flooder.secret, name: '', rules, isTimed: false },
      (reply) => replies.push(reply),
    );
  await expect
    .poll(() => replies[0], { interval: 5 })
    .toEqual({ ok: false, refusal: { code: 'bad-rules', field: 'fleet' } });
  await exchangeShots(players, [[...players[1].water], [...players[0].water]], 10);
  await harness.player(0, fromAddress('203.0.113.6')).invite(HOUSE);
  expect(replies.length).toBeLessThan(100);
});

test('a message far over the limit closes its socket with the code for that', async () => {
  const { socket } = harness.player(0, { reconnection: false });
  socket.emit('request', 'x'.repeat(200_000));
  const [, details] = await once(socket, 'disconnect');
  expect(details.context.code).toBe(1009);
});

test.each([
  [undefined, 'client-too-old'],
  [0, 'client-too-old'],
  [2, 'server-too-old'],
])('a client of protocol %s is refused with %s', async (protocol, message) => {
  const socket = connect(harness.servers[0].address, { auth: { protocol } });
  expect((await once(socket, 'connect_error'))[0].message).toBe(message);
  socket.close();
});

test('a connection with too many games watches the latest', async () => {
  const [host, guest] = harness.pair(fromAddress('203.0.113.9'));
  for (const number of range(MAX_WATCHED_GAMES + 1))
    await Object.assign(host, { secret: String(number).padStart(32, 'e') }).invite();
  const joining = nextAnnouncement(host, 'change');
  await guest.join(host.code);
  expect((await joining).view.rival).toBe('Guest');
});

test('a client that sends requests but never reads is dropped', async () => {
  const [nonReader, opponent] = await battle({ rules: PRESETS.standard });
  await exchangeShots([nonReader, opponent], [[...opponent.water], [...nonReader.water]], 160);
  let isDropped = false;
  void nextAnnouncement(opponent, 'presence', ({ isHere }) => !isHere).then(() => (isDropped = true));
  nonReader.socket.io.engine.transport.ws.pause();
  const request = { type: 'watch', code: nonReader.code, secret: nonReader.secret, isHere: true };
  for (let batch = 0; batch < 200 && !isDropped; batch++) {
    for (const _ of range(50)) nonReader.socket.emit('request', request, () => undefined);
    await opponent.watch();
  }
  await expect.poll(() => isDropped, { timeout: 30_000 }).toBe(true);
});

test('a reaction reaches the other seat, and a flood of them does not', async () => {
  const [host, guest] = await seat(harness.pair());
  const received = nextAnnouncement(guest, 'reaction');
  const codes = await Promise.all(range(8).map(() => codeOf(host.send({ type: 'react', reaction: 'nice' }))));
  expect(await received).toEqual({ type: 'reaction', code: host.code, reaction: 'nice' });
  expect(codes.filter((code) => code === 'too-many')).toHaveLength(8 - RATE_LIMITS.react.points);
});

test('one address may invite and guess only so often, and its seats and other addresses play on', async () => {
  const [player] = await seat([harness.player(0, fromAddress('203.0.113.7'))]);
  const countUntilRefused = async (request) => {
    let count = 0;
    while (count < 5000 && (await codeOf(player.send(request))) !== 'too-many') count++;
    return count;
  };
  const inviting = { type: 'invite', name: '', rules: PRESETS.mini, isTimed: false };
  expect(await countUntilRefused(inviting)).toBe(299);
  expect(await countUntilRefused({ type: 'watch', code: '222222', isHere: false })).toBe(1000);
  expect(await countUntilRefused({ type: 'join', name: '' })).toBe(0);
  expect(await codeOf(player.act({ type: 'place', fleet: player.fleet }))).toBe('accepted');
  expect(await codeOf(harness.player(0, fromAddress('203.0.113.8')).send(inviting))).toBe('accepted');
});

test('SIGTERM ends a server cleanly, although a phone is asleep', async () => {
  const [player] = await seat(harness.pair());
  const [server] = harness.servers;
  const asleep = harness.player(0, { reconnection: false });
  await once(asleep.socket, 'connect');
  asleep.socket.io.engine.transport.ws.pause();
  expect(await server.stop('SIGTERM')).toBe(0);
  await server.start();
  expect(await codeOf(player.send({ type: 'watch', isHere: true }))).toBe('accepted');
  expect(await (await fetch(`${server.address}health`)).json()).toEqual({ status: 'ok', protocol: 1 });
});
