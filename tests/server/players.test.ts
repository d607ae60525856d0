import { describe, expect, test } from 'vitest';
import { dayAt } from '../../server/store/days.ts';
import { range } from '../../src/engine/board/cells.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { fleetFor } from '../../src/engine/match/seeds.ts';
import { freshSecret } from '../../src/modes/online/secrets.ts';
import { RECENT_DAYS } from '../../src/protocol/requests.ts';
import {
  exchangeShots,
  fire,
  nextAnnouncement,
  place,
  seat,
  winWithoutMissing,
} from '../support/online-games.ts';
import { codeOf, useHarness } from './harness.ts';

const harness = useHarness();
const friends = () => Promise.all([harness.registered(0, 'Ana'), harness.registered(1, 'Tom')]);
/** Another connection with the same key. */
const deviceOf = ({ secret, code }, side = 1) =>
  Object.assign(harness.player(side), { secret, code, isRegistered: true });
const ask = async (player, type, fields) => (await player.send({ type, ...fields })).value;
const challenge = (from, to, fields) =>
  from.send({
    type: 'invite',
    secret: freshSecret(),
    name: '',
    rules: PRESETS.mini,
    isTimed: false,
    rival: to.id,
    ...fields,
  });

/** Plays a new online game, which the first of the two wins by the other's resignation. */
async function beat(winner, loser) {
  await place(await seat([winner, loser]));
  await loser.act({ type: 'resign' });
  await winner.watch();
}

describe('a player', () => {
  test('learns of all their games on another device in one request, and then only of changes', async () => {
    const [ana, tom] = await friends();
    await beat(ana, tom);
    const finished = ana.code;
    await place(await seat([tom, ana]));
    const laptop = deviceOf(ana);
    const { views, codes, player } = await laptop.sync();
    expect(player).toEqual({ id: ana.id, name: 'Ana', avatar: 'cook' });
    expect(codes).toEqual([ana.code, finished]);
    expect(views[0].events).toEqual((await ana.watch()).events);
    const versions = Object.fromEntries(views.map(({ code, version }) => [code, version]));
    expect((await laptop.sync({ versions })).views).toEqual([]);
    const announced = nextAnnouncement(laptop, 'change', ({ view }) => view.record);
    await tom.act({ type: 'resign' });
    await announced;
    expect((await laptop.sync({ versions })).views).toMatchObject([{ code: ana.code, wins: { viewer: 1 } }]);
  });

  test('is told of an old game only when asking for it, whoever else asks at that moment', async () => {
    const [ana, tom] = await friends();
    await beat(ana, tom);
    await harness.store.database
      .updateTable('miniflota_games')
      .set({ active_on: dayAt(Date.now()) - RECENT_DAYS - 1, waits_for: 0 })
      .where('code', '=', ana.code)
      .execute();
    const stranger = await harness.registered(0, 'Eve');
    const asking = { versions: { [ana.code]: 0 } };
    const askers = [[ana, asking], [tom], [ana], [stranger, asking]].map(([who, ask]) => [
      deviceOf(who, 0),
      ask,
    ]);
    for (const _ of range(5)) {
      const replies = await Promise.all(askers.map(([device, fields]) => device.sync(fields)));
      expect(replies.map(({ codes }) => codes)).toEqual([[ana.code], [], [], []]);
    }
  });

  test('keeps every round, since a rematch overwrites nothing', async () => {
    const players = await seat(await friends());
    const records = [];
    for (const round of [1, 2]) {
      await winWithoutMissing(await place(players));
      records.push((await players[1].watch()).record);
      for (const player of players) await player.send({ type: 'rematch', round });
      await Promise.all(players.map((player) => player.watch()));
    }
    expect(await ask(players[1], 'history')).toMatchObject(
      records.map((record, index) => ({ round: index + 1, rival: 'Ana', record })),
    );
  });

  test('can change their name and avatar, which the opponent sees in a game under way', async () => {
    const [ana, tom] = await seat(await friends());
    const { version } = await tom.watch();
    await ask(ana, 'profile', { name: '<i>Anna</i>', avatar: 'diver' });
    const seen = { rival: '<i>Anna</i>', rivalPlayer: { id: ana.id, name: '<i>Anna</i>', avatar: 'diver' } };
    expect((await tom.sync({ versions: { [tom.code]: version } })).views).toMatchObject([seen]);
    expect((await tom.act({ type: 'place', fleet: tom.fleet })).value).toMatchObject(seen);
  });

  test('takes over a seat by its secret, which still opens it, and cannot take it from another player', async () => {
    const [host] = await seat(harness.pair());
    const [ana, tom] = await friends();
    const seats = [{ code: host.code, secret: host.secret }];
    expect(await ana.sync({ seats })).toMatchObject({ codes: [host.code], views: [{ rival: 'Guest' }] });
    expect(await tom.sync({ seats })).toMatchObject({ codes: [], refused: [], views: [{ rival: 'Guest' }] });
    expect(await codeOf(host.act({ type: 'place', fleet: host.fleet }))).toBe('accepted');
    expect((await deviceOf(ana).sync()).views[0].events[0].ownFleet).toEqual(host.fleet);
    expect(await tom.sync({ seats: [{ code: host.code, secret: freshSecret() }] })).toMatchObject({
      refused: [host.code],
      views: [],
    });
  });

  test('disconnects other devices, which can then neither move nor hear, even by a seat’s secret', async () => {
    const [old, guest] = await seat(harness.pair());
    const ana = Object.assign(await harness.registered(0, 'Ana'), { code: old.code });
    await ana.sync({ seats: [{ code: old.code, secret: old.secret }] });
    const stolen = deviceOf(ana);
    await stolen.watch();
    const heard = [];
    for (const { socket } of [old, stolen])
      socket.on('announcement', ({ view }) => heard.push(...(view?.events ?? [])));

    const formerKey = ana.secret;
    ana.secret = freshSecret();
    for (const _ of ['once', 'again']) expect((await ask(ana, 'replace-key', { formerKey })).id).toBe(ana.id);
    await ana.watch();
    const announced = nextAnnouncement(guest, 'change', ({ view }) => view.events.length > 0);
    await ana.act({ type: 'place', fleet: old.fleet });
    await announced;
    for (const device of [old, stolen])
      expect(await codeOf(device.send({ type: 'call-off', round: 1 }))).toBe('wrong-secret');
    expect(await codeOf(stolen.send({ type: 'rivals' }))).toBe('unknown-player');
    expect(await codeOf(stolen.send({ type: 'replace-key', key: freshSecret(), formerKey }))).toBe(
      'unknown-player',
    );
    expect(heard).toEqual([]);
  });

  test('cannot take another player’s key as their new one', async () => {
    const [ana, tom] = await friends();
    expect(await codeOf(tom.send({ type: 'replace-key', formerKey: ana.secret }))).toBe('key-in-use');
    expect((await ana.sync()).player.id).toBe(ana.id);
  });

  test('who moves to a device that has a player gains its games, rivals and blocks', async () => {
    const [ana, tom] = await friends();
    const former = await harness.registered(1, 'Ana again');
    await beat(ana, tom);
    await beat(former, tom);
    await beat(former, ana);
    const betweenThem = ana.code;
    await ask(former, 'block', { rival: tom.id, isBlocked: true });
    await ask(ana, 'block', { rival: former.id, isBlocked: true });
    for (const _ of ['once', 'again']) await ask(ana, 'merge', { formerKey: former.secret });

    const [rival, ...others] = await ask(ana, 'rivals');
    expect([Object.values(rival.wins), rival.isBlocked, others]).toEqual([
      [
        [1, 0],
        [1, 0],
      ],
      true,
      [],
    ]);
    expect(await ask(tom, 'rivals')).toMatchObject([{ id: ana.id, name: 'Ana' }]);
    expect((await harness.rows()).blocks).not.toContainEqual({ player_id: ana.id, blocked_id: ana.id });
    expect(await former.watch()).toMatchObject({ code: betweenThem, wins: { viewer: 1 } });
  });

  test('who is forgotten leaves no name, key or lone game behind, and resigns what was under way', async () => {
    const [ana, tom] = await Promise.all([
      harness.registered(0, 'Forgettable'),
      harness.registered(1, 'Tom'),
    ]);
    await ana.invite();
    const alone = ana.code;
    await place(await seat([ana, tom]));
    const challenged = (await challenge(tom, ana)).value.code;
    await ask(tom, 'block', { rival: ana.id, isBlocked: true });
    for (const _ of ['once', 'again']) expect(await codeOf(ana.send({ type: 'forget' }))).toBe('accepted');

    expect(JSON.stringify(await harness.rows())).not.toMatch(new RegExp(`Forgettable|${ana.id}|${alone}`));
    expect(await tom.watch()).toMatchObject({ rival: '', wins: { viewer: 1, rival: 0 } });
    expect(await codeOf(tom.send({ type: 'rematch', round: 1 }))).toBe('rival-left');
    expect(await ask(tom, 'watch', { code: challenged, isHere: false })).toMatchObject({
      calledOffBy: 'rival',
    });
    expect(await ask(tom, 'rivals')).toEqual([]);
    await ask(tom, 'forget');
    expect(JSON.stringify(await harness.rows())).not.toMatch(new RegExp(`${tom.code}|${challenged}`));
  });

  test('is never sent the opponent’s key, its hash or their fleet, and no key is stored or logged', async () => {
    const [ana, tom] = await friends();
    await beat(ana, tom);
    const frames = [];
    ana.socket.io.engine.on('data', (frame) => frames.push(frame));
    const { code } = (await challenge(tom, ana)).value;
    tom.code = code;
    const fleet = [[45, 46], [0], [20]];
    await tom.send({ type: 'act', round: 1, turn: 0, action: { type: 'place', fleet } });
    await ana.sync();
    await ana.join(code);
    await ana.act({ type: 'place', fleet: ana.fleet });
    for (const type of ['rivals', 'history']) await ask(ana, type);
    await ana.sync();

    const { players } = await harness.rows();
    expect(frames.length).toBeGreaterThan(6);
    for (const secret of [tom.secret, '[45,46]', ...players.map(({ key_hash }) => key_hash)])
      expect(frames.join()).not.toContain(secret);
    const kept = JSON.stringify(await harness.rows()) + harness.servers.map(({ printed }) => printed.stderr);
    expect(kept).not.toMatch(new RegExp(`${ana.secret}|${tom.secret}`));
  });
});

describe('rivals', () => {
  test('keep their score over all their games, and meet again by a challenge that only the rival can join', async () => {
    const [ana, tom] = await friends();
    const stranger = await harness.registered(0, 'Eve');
    await beat(ana, tom);
    const first = ana.code;
    const announced = nextAnnouncement(tom, 'challenged');
    const secret = freshSecret();
    const { value } = await challenge(ana, tom, { secret, rules: PRESETS.sonar });
    const { code } = value;
    expect(value).toMatchObject({ rival: null, rivalPlayer: { name: 'Tom' } });
    expect((await challenge(ana, tom, { secret })).value.code).toBe(code);
    expect((await announced).code).toBe(code);
    expect(await tom.sync()).toMatchObject({
      codes: [first],
      challenges: [{ code, from: { id: ana.id, name: 'Ana' }, rules: PRESETS.sonar }],
    });
    expect([
      await codeOf(stranger.send({ type: 'look', code })),
      await codeOf(stranger.send({ type: 'join', code, name: '' })),
      await codeOf(stranger.send({ type: 'decline', code })),
      await codeOf(challenge(stranger, tom)),
      await codeOf(challenge(tom, ana)),
      await codeOf(tom.send({ type: 'watch', code, isHere: true })),
    ]).toEqual(['full', 'full', 'wrong-secret', 'unknown-rival', 'already-challenged', 'wrong-secret']);

    await tom.join(code);
    ana.code = code;
    await ana.watch();
    await place([ana, tom]);
    await ana.act({ type: 'resign' });
    expect(await ask(ana, 'rivals')).toMatchObject([
      { name: 'Tom', wins: { [first]: [1, 0], [code]: [0, 1] } },
    ]);
  });

  test('who challenge each other at once get one game', async () => {
    const [ana, tom] = await friends();
    await beat(ana, tom);
    const codes = await Promise.all([codeOf(challenge(ana, tom)), codeOf(challenge(tom, ana))]);
    expect(codes.toSorted()).toEqual(['accepted', 'already-challenged']);
  });

  test('can decline a challenge, or block each other until they unblock', async () => {
    const [ana, tom] = await friends();
    await beat(ana, tom);
    const stateOf = ({ value: { code } }) => ask(ana, 'watch', { code, isHere: false });
    const declined = await challenge(ana, tom);
    for (const _ of ['once', 'again']) await ask(tom, 'decline', { code: declined.value.code });
    expect(await stateOf(declined)).toMatchObject({ calledOffBy: 'rival', declinedBy: 'rival' });

    const open = await challenge(ana, tom);
    await ana.send({ type: 'rematch', round: 1 });
    await ask(tom, 'block', { rival: ana.id, isBlocked: true });
    expect([await stateOf(open), await ana.watch()]).toMatchObject([
      { declinedBy: 'rival' },
      { wantsRematch: null },
    ]);
    await tom.invite();
    expect([
      await codeOf(challenge(ana, tom)),
      await codeOf(ana.send({ type: 'rematch', round: 1 })),
      await codeOf(ana.send({ type: 'react', reaction: 'nice' })),
      await codeOf(ana.send({ type: 'join', code: tom.code, name: '' })),
    ]).toEqual(Array(4).fill('blocked'));
    await ask(tom, 'block', { rival: ana.id, isBlocked: false });
    expect(await codeOf(challenge(ana, tom))).toBe('accepted');
  });

  test('start a rematch once they name the same rules, and its loser fires first', async () => {
    const [ana, tom] = await friends();
    await beat(ana, tom);
    const rematch = (player, rules, round = 1) => ask(player, 'rematch', { round, rules });
    await rematch(ana, PRESETS.sonar);
    expect(await tom.watch()).toMatchObject({ wantsRematch: 'rival', rematchRules: PRESETS.sonar });
    // A program that knows nothing of new rules asks for the old ones, and is never put under others.
    expect(await rematch(tom)).toMatchObject({ round: 1, wantsRematch: 'viewer' });
    await rematch(ana, PRESETS.arsenal);
    expect(await rematch(tom, PRESETS.arsenal)).toMatchObject({
      round: 2,
      rules: PRESETS.arsenal,
      viewerStarts: true,
    });

    for (const player of [ana, tom]) player.fleet = fleetFor('fleet', PRESETS.arsenal);
    for (let round = 2; round < 8; round++) {
      await Promise.all([ana.watch(), tom.watch()]);
      await place([ana, tom]);
      const [loser, winner] = round % 3 ? [ana, tom] : [tom, ana];
      await loser.act({ type: 'resign' });
      await rematch(winner, undefined, round);
      expect(await rematch(loser, undefined, round)).toMatchObject({
        rules: PRESETS.arsenal,
        viewerStarts: true,
      });
    }
    expect(await codeOf(ana.send({ type: 'rematch', round: 8, rules: { size: 2 } }))).toBe('bad-rules');
  });

  test('see when the other last moved, and the one who waits can nudge once a turn', async () => {
    const [first, second] = await place(await seat(await friends()));
    const nudge = (player, turn) => codeOf(player.send({ type: 'nudge', round: 1, turn }));
    expect([
      await nudge(first, 0),
      await nudge(second, 0),
      await nudge(second, 0),
      await nudge(second, 1),
    ]).toEqual(['nobody-to-nudge', 'accepted', 'already-nudged', 'stale']);
    expect((await first.watch()).nudgedBy).toBe('rival');
    const before = Date.now();
    await first.act(fire(second.water.pop()), 0);
    expect(await second.watch()).toMatchObject({
      nudgedBy: null,
      rivalMovedAt: expect.toSatisfy((at) => at >= before),
    });
    await exchangeShots([first, second], [[...second.water], [...first.water]], 1);
    expect(await nudge(second, 2)).toBe('accepted');
  });
});

describe('requests that race, on any process,', () => {
  const TRIES = range(5);

  test('for one new key give it to one player, and leave the store open', async () => {
    for (const _ of TRIES) {
      const key = freshSecret();
      const replies = (await friends()).map((each) =>
        each.sendOnce({ type: 'replace-key', key, formerKey: each.secret }),
      );
      expect((await Promise.all(replies.map(codeOf))).toSorted()).toEqual(['accepted', 'key-in-use']);
    }
  });

  test('to merge two players into each other leave one of them', async () => {
    for (const _ of TRIES) {
      const both = await friends();
      await Promise.all(
        both.map((each, side) => each.send({ type: 'merge', formerKey: both[1 - side].secret })),
      );
      const codes = await Promise.all(both.map((each) => codeOf(each.send({ type: 'rivals' }))));
      expect(codes.toSorted()).toEqual(['accepted', 'unknown-player']);
    }
  });

  test('with the replacing of their key leave that key no seat', async () => {
    for (const _ of TRIES) {
      const [ana, tom] = await friends();
      await ana.invite();
      const replacing = deviceOf(tom, 0);
      await replacing.sync();
      tom.code = ana.code;
      await Promise.all([
        tom.send({ type: 'join', name: '' }),
        replacing.send({ type: 'replace-key', key: freshSecret(), formerKey: tom.secret }),
      ]);
      expect(await codeOf(tom.send({ type: 'call-off', round: 1 }))).toBe('wrong-secret');
    }
  });

  test('in a burst of thousands are all answered, and a game goes on meanwhile', async () => {
    const [first, second] = await place(await seat(harness.pair()));
    const flooders = await Promise.all(range(30).map(() => harness.registered(0, '')));
    const replies = flooders.flatMap(({ socket, secret: key }) =>
      range(100).map(() =>
        socket.emitWithAck('request', { type: 'sync', key, versions: {}, seats: [], isVisible: false }),
      ),
    );
    expect(await codeOf(first.act(fire(second.water[0])))).toBe('accepted');
    expect(new Set(await Promise.all(replies.map(codeOf)))).toEqual(new Set(['accepted']));
  });
});

test('a code that is used again after its game was deleted shows nothing of that game', async () => {
  const [ana, tom] = await friends();
  const secret = freshSecret();
  await ana.invite(PRESETS.mini, false, '', { secret });
  const others = [0, 1].map((side) => Object.assign(harness.player(side), { code: ana.code }));
  for (const other of others) await other.send({ type: 'look' });
  await ask(ana, 'forget');
  await tom.invite(PRESETS.standard, false, '', { secret });
  expect(tom.code).toBe(ana.code);
  expect(await codeOf(ana.send({ type: 'call-off', round: 1 }))).toBe('wrong-secret');
  for (const other of others) expect((await ask(other, 'look')).rules).toEqual(PRESETS.standard);
});

test('a key that the server does not know takes no seat', async () => {
  const [host] = await seat([harness.player(0)]);
  const joining = { type: 'join', code: host.code, key: freshSecret(), name: '' };
  expect(await codeOf(harness.player(1).send(joining))).toBe('unknown-player');
});
