import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { exchangeShots, fire, place, seat } from '../support/online-games.ts';
import { IS_LONG } from '../support/trial-count.ts';
import { fromAddress, useHarness } from './harness.ts';

const harness = useHarness();
const MESSAGES = IS_LONG ? 100_000 : 5000;

/** Generates valid requests that come at the wrong time, and requests with one field corrupted. */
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
  const valid = [
    act(mover, 2, fire(waiter.water[1])),
    { type: 'join', ...seated, name: 'Ana' },
    { type: 'watch', ...seated, isHere: true },
    { type: 'react', ...seated, reaction: 'nice' },
    { type: 'invite', secret: '2'.repeat(32), name: '', rules: PRESETS.mini, isTimed: true },
    { type: 'register', key: '3'.repeat(32), name: 'Ana', avatar: 'cook' },
    { type: 'nudge', code: waiter.code, secret: waiter.secret, round: 1, turn: 2 },
    { type: 'merge', key: '3'.repeat(32), formerKey: mover.secret },
    { type: 'sync', key: '3'.repeat(32), versions: {}, seats: [seated], isVisible: true },
  ];
  const isStillValid = (request, key, value) =>
    request[key] === value ||
    (key === 'avatar' && /^[a-z]+$/.test(value)) ||
    (key === 'name' && typeof value === 'string') ||
    (key.startsWith('is') && typeof value === 'boolean');
  const corrupted = fc
    .tuple(
      fc.constantFrom(...valid.flatMap((request) => Object.keys(request).map((key) => [request, key]))),
      junk,
    )
    .filter(([[request, key], value]) => !isStillValid(request, key, value))
    .map(([[request, key], value]) => ({ ...request, [key]: value }));
  return fc.oneof(
    { weight: 5, arbitrary: fc.oneof(untimely, corrupted).map((request) => ['request', request]) },
    fc.tuple(fc.constantFrom('request', 'error', 'announcement', 'newListener_', '', 7), junk),
  );
}

test(`${MESSAGES} malformed or untimely messages are each refused, crash nothing and change no game`, {
  timeout: 900_000,
}, async () => {
  const [mover, waiter] = await place(await seat(harness.pair()));
  await exchangeShots([mover, waiter], [[...waiter.water], [...mover.water]], 2);
  const [before, causes] = [await harness.rows(), new Set()];
  const senders = harness.pair(fromAddress('10.2.0.1'));
  const messages = fc.sample(badRequests(mover, waiter), { seed: 13, numRuns: MESSAGES });
  for (let start = 0; start < MESSAGES; start += 100) {
    const batch = messages.slice(start, start + 100);
    const replies = await Promise.all(batch.map((parts, n) => senders[n % 2].socket.emitWithAck(...parts)));
    expect(batch.filter((_, n) => replies[n].ok || replies[n].refusal.code === 'not-stored')).toEqual([]);
    for (const { refusal } of replies) causes.add(refusal.code);
  }
  expect(causes.size).toBeGreaterThan(12);

  // These frames are not even requests, and Socket.IO may close the connection on them.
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
    const { socket } = harness.player(0, { reconnection: false });
    await socket.emitWithAck('request');
    socket.io.engine.write(frame);
    await socket
      .timeout(30_000)
      .emitWithAck('request')
      .catch(() => 'hung up');
  }
  expect(await harness.rows()).toEqual(before);
  expect((await mover.act(fire(waiter.water[1]))).ok).toBe(true);
  expect(harness.servers.map(({ isRunning }) => isRunning)).toEqual([true, true]);
});
