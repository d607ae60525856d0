import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRow } from '../../server/store/rows.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { randomFor } from '../../src/engine/random.ts';
import { allCells, range } from '../../src/engine/sea/cells.ts';
import { IS_LONG } from '../support/scale.ts';
import { fight, fire, place, seat } from '../support/tables.ts';
import { from, IS_POSTGRES, next, useRig } from './rig.ts';

const rig = useRig();
const KILLS = IS_LONG ? 50 : 4;
const MESSAGES = IS_LONG ? 100_000 : 5000;

/** Plays one game after another as fast as the server answers, and notes every shot that it was told stands. */
async function keepPlaying(number, ledger, isWanted) {
  const random = randomFor('soak', `table ${number}`);
  for (let game = 0; isWanted(); game++) {
    const pair = rig.pair(from(`10.1.${number}.${game % 250}`));
    await seat(pair, { rules: PRESETS.standard });
    for (const player of pair) await player.act({ type: 'place', fleet: player.fleet }, 0);
    const players = (await pair[0].watch()).viewerStarts ? pair : pair.toReversed();
    const [open, shots] = [players.map(() => [...allCells(10)]), []];
    ledger.set(pair[0].code, shots);
    for (let isOver = false; !isOver && isWanted(); ) {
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

test(`killed ${KILLS} times under load, the server loses and doubles no move`, {
  timeout: 900_000,
}, async () => {
  const random = randomFor('soak', 'kills');
  const ledger = Object.assign(new Map(), { unanswered: 0 });
  const countShots = () => [...ledger.values()].reduce((sum, shots) => sum + shots.length, 0);
  let isWanted = true;
  const playing = Promise.all(range(12).map((number) => keepPlaying(number, ledger, () => isWanted)));
  const killing = async () => {
    for (let kill = 0; kill < KILLS; kill++) {
      const due = countShots() + 60 + random.below(200);
      await expect.poll(countShots, { interval: 5, timeout: 60_000 }).toBeGreaterThan(due);
      const server = random.pick(rig.servers);
      await server.stop('SIGKILL');
      if (IS_POSTGRES && kill % 10 === 1) await rig.cluster.crash().then(() => rig.cluster.start());
      await server.start();
    }
    isWanted = false;
  };
  await Promise.all([playing, killing()]);

  const stored = (await rig.rows()).filter(({ code }) => ledger.has(code)).map((row) => readRow(row));
  const shotsIn = ({ match }) => match.events.flatMap(({ action }) => action.cells ?? []);
  expect(Object.fromEntries(stored.map((table) => [table.code, shotsIn(table)]))).toEqual(
    Object.fromEntries(ledger),
  );
  if (IS_LONG)
    console.log(`${countShots()} shots, of which ${ledger.unanswered} were stored but lost their answer`);
});

test.runIf(IS_POSTGRES)(
  'a game goes on through a killed process and a restarted database, announcements too',
  async () => {
    const players = await place(await seat(rig.pair()));
    const aims = [[...players[1].water], [...players[0].water]];
    const health = (server) => fetch(`${server.address}health`).then(({ status }) => status);
    await fight(players, aims, 2);
    await rig.servers[1].stop('SIGKILL');
    await rig.cluster.crash();
    expect(await health(rig.servers[0])).toBe(503);
    // It starts with no database, and finds it later.
    await rig.servers[1].start();
    const meanwhile = fight(players, aims, 2);
    await rig.cluster.start();
    await meanwhile;
    for (const [side, player] of players.entries()) {
      let isHeard = false;
      void next(player, 'presence').then(() => (isHeard = true));
      await expect.poll(() => players[1 - side].watch().then(() => isHeard), { timeout: 30_000 }).toBe(true);
    }
    await fight(players, [players[1].fleet.flat(), aims[1]]);
    expect(players[0].view.events).toHaveLength(2 + 4 + 7);
    expect(await Promise.all(rig.servers.map(health))).toEqual([200, 200]);
    expect(JSON.stringify(rig.servers.map(({ printed }) => printed))).not.toContain(rig.cluster.password);
  },
);

/** Requests that a seat could really send, but not now; and the same with one part spoilt. */
function badRequests(mover, waiter) {
  const act = (player, turn, action, round = 1) => ({
    type: 'act',
    code: player.code,
    secret: player.secret,
    round,
    turn,
    action,
  });
  const seated = { code: mover.code, secret: mover.secret };
  const shot = fc.nat(48).map(fire);
  const untimely = fc.oneof(
    fc
      .tuple(
        fc.nat(60).filter((turn) => turn !== 2),
        shot,
      )
      .map(([turn, action]) => act(mover, turn, action)),
    fc.tuple(fc.nat(5), shot).map(([turn, action]) => act(waiter, turn, action)),
    fc.tuple(fc.constantFrom(0, 2, 99), shot).map(([round, action]) => act(mover, 2, action, round)),
    fc.array(fc.array(fc.nat(60))).map((fleet) => act(mover, 2, { type: 'place', fleet })),
    fc.constantFrom('hint', 'reveal', 'claim').map((type) => act(mover, 2, { type })),
    fc.constantFrom(waiter.water[0], 49, 2 ** 40).map((cell) => act(mover, 2, fire(cell))),
    fc.constantFrom('rematch', 'call-off').map((type) => ({ type, ...seated, round: 1 })),
    fc.constant({ ...act(mover, 2, { type: 'resign' }), secret: '0'.repeat(32) }),
    fc.constant({ type: 'join', code: mover.code, secret: '1'.repeat(32), name: '' }),
  );
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.string({ unit: 'binary' }),
    fc.uint8Array(),
    fc.constantFrom('__proto__', -1, 1e308, undefined),
  );
  const sound = [
    act(mover, 2, fire(waiter.water[1])),
    { type: 'join', ...seated, name: 'Ana' },
    { type: 'watch', ...seated, isHere: true },
    { type: 'react', ...seated, reaction: 'nice' },
    { type: 'invite', secret: '2'.repeat(32), name: '', rules: PRESETS.mini, isTimed: true },
  ];
  const isStillSound = (request, key, value) =>
    request[key] === value ||
    (key === 'name' && typeof value === 'string') ||
    (key.startsWith('is') && typeof value === 'boolean');
  const spoilt = fc
    .tuple(
      fc.constantFrom(...sound.flatMap((request) => Object.keys(request).map((key) => [request, key]))),
      junk,
    )
    .filter(([[request, key], value]) => !isStillSound(request, key, value))
    .map(([[request, key], value]) => ({ ...request, [key]: value }));
  return fc.oneof(
    { weight: 5, arbitrary: fc.oneof(untimely, spoilt).map((request) => ['request', request]) },
    fc.tuple(fc.constantFrom('request', 'error', 'announcement', 'newListener_', '', 7), junk),
  );
}

test(`${MESSAGES} malformed or untimely messages are each refused, crash nothing and change no game`, {
  timeout: 900_000,
}, async () => {
  const [mover, waiter] = await place(await seat(rig.pair()));
  await fight([mover, waiter], [[...waiter.water], [...mover.water]], 2);
  const [before, causes] = [await rig.rows(), new Set()];
  const senders = rig.pair(from('10.2.0.1'));
  const messages = fc.sample(badRequests(mover, waiter), { seed: 13, numRuns: MESSAGES });
  for (let start = 0; start < MESSAGES; start += 100) {
    const batch = messages.slice(start, start + 100);
    const replies = await Promise.all(batch.map((parts, n) => senders[n % 2].socket.emitWithAck(...parts)));
    expect(batch.filter((_, n) => replies[n].ok || replies[n].refusal.code === 'not-stored')).toEqual([]);
    for (const { refusal } of replies) causes.add(refusal.code);
  }
  expect(causes.size).toBeGreaterThan(12);

  // Below the level of a request, the library hangs up.
  const deep = `2["request",${'['.repeat(30_000)}${']'.repeat(30_000)}]`;
  for (const frame of [
    '9',
    '2',
    '2{',
    '2[]',
    '2["disconnect"]',
    '51-["request",{"_placeholder":true,"num":9}]',
    '0/other,',
    deep,
    Buffer.from([0, 255]),
  ]) {
    const { socket } = rig.player(0, { reconnection: false });
    await socket.emitWithAck('request');
    socket.io.engine.write(frame);
    await socket
      .timeout(30_000)
      .emitWithAck('request')
      .catch(() => 'hung up');
  }
  expect(await rig.rows()).toEqual(before);
  expect((await mover.act(fire(waiter.water[1]))).ok).toBe(true);
  expect(rig.servers.map(({ isRunning }) => isRunning)).toEqual([true, true]);
});
