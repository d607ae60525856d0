import { expect, test } from 'vitest';
import { PollSchedule } from '../../src/protocol/poll-schedule.ts';
import { POLL_MS } from '../../src/protocol/requests.ts';

/**
 * Two clients that have just connected. Each poll tells the other of its presence. Returns the seconds at which each
 * polled. `events` maps a second to what happens just after it.
 */
function pollsOver(seconds, events = {}) {
  let now = 0;
  const clients = [new PollSchedule(() => now), new PollSchedule(() => now)];
  const polls = [[], []];
  for (const client of clients) client.wake();
  for (now = POLL_MS; now <= seconds * 1000; now += POLL_MS) {
    for (const [side, client] of clients.entries()) {
      if (!client.tick()) continue;
      polls[side].push(now / 1000);
      clients[1 - side].hear({ type: 'presence', isHere: true, isIdle: client.isIdle });
    }
    events[now / 1000]?.(clients);
  }
  return polls;
}

test('two players who only think poll every five minutes', () => {
  expect(pollsOver(640)).toEqual([
    [10, 20, 30, 330, 630],
    [10, 20, 30, 330, 630],
  ]);
});

test('news brings back frequent polls, for half a minute', () => {
  const [own] = pollsOver(400, { 60: ([client]) => client.hear({ type: 'shot' }) });
  expect(own).toEqual([10, 20, 30, 70, 80, 90, 390]);
});

test('the opponent of a player who has moved polls too, even if the move was not announced', () => {
  const [, opponents] = pollsOver(120, { 60: ([mover]) => mover.wake() });
  expect(opponents).toEqual([10, 20, 30, 70, 80, 90]);
});

test('an opponent who is never idle is told of our presence at every poll', () => {
  const awake = Object.fromEntries(
    [10, 20, 30, 40, 50, 60].map((second) => [second, ([client]) => client.wake()]),
  );
  expect(pollsOver(70, awake)[1]).toEqual([10, 20, 30, 40, 50, 60, 70]);
});
