// The timing of notifications, and the addresses that they may go to. These tests need no server.
import { afterEach, describe, expect, test, vi } from 'vitest';
import webPush from 'web-push';
import { joinGame, newOnlineGame, seatOf } from '../../server/games/online-game.ts';
import { Metrics } from '../../server/metrics.ts';
import { HOLD_MS, Notifier } from '../../server/push/notifier.ts';
import { PushSender } from '../../server/push/push-sender.ts';
import { PushServices } from '../../server/push/push-services.ts';
import { VisiblePlayers } from '../../server/push/visible-players.ts';
import { RATE_LIMITS, RateLimiter } from '../../server/rate-limits.ts';
import { range } from '../../src/engine/board/cells.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { IDLE_POLL_MS } from '../../src/protocol/requests.ts';
import { startPushService } from '../support/push-service.ts';

afterEach(() => vi.useRealTimers());

describe('a challenge', () => {
  const [ana, tom] = ['ana', 'tom'].map((id) => seatOf({ id, keyHash: id, name: id, avatar: 'cook' }));
  const challenge = newOnlineGame('K7M4TQ', { seats: [ana, tom], rules: PRESETS.mini, first: 0 }, 0);

  function setUp(delivery = { result: 'sent' }) {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
    const ports = {
      games: { find: async () => ports.stored },
      stored: challenge,
      playerGames: { countWaiting: async () => 1 },
      push: { keys: async () => ({}), subscriptionsOf: async () => [{ endpoint: 'e', language: 'en' }] },
      sender: { send: vi.fn(async () => delivery) },
      visiblePlayers: new VisiblePlayers({ usesRedis: false, publish: () => 'no other process' }),
      metrics: new Metrics(),
      limits: new RateLimiter(),
      log: { warn: () => 'logged' },
    };
    const sentAfter = (ms) => vi.advanceTimersByTimeAsync(ms).then(() => ports.sender.send.mock.calls.length);
    return { ports, notifier: new Notifier(ports), sentAfter };
  }

  test.each([
    ['is not sent to a page that goes on saying that it is visible', true, 0],
    ['is sent late to a page that was visible, but has lost its connection', false, 1],
  ])('%s', async (_, reportsAgain, sent) => {
    const { ports, notifier, sentAfter } = setUp();
    await sentAfter(1);
    const report = { playerId: 'tom', tab: 'tab', isVisible: true };
    ports.visiblePlayers.report(report);
    // An idle page reports only now and then.
    await sentAfter(IDLE_POLL_MS);
    notifier.notify(undefined, challenge);
    expect(await sentAfter(HOLD_MS - 1000)).toBe(0);
    if (reportsAgain) ports.visiblePlayers.report(report);
    expect(await sentAfter(HOLD_MS)).toBe(sent);
  });

  test('is tried three times, and not again once it has been answered', async () => {
    const { ports, notifier, sentAfter } = setUp({ result: 'failed', cause: 'status 429', retryMs: 5000 });
    notifier.notify(undefined, challenge);
    expect([await sentAfter(4000), await sentAfter(60_000)]).toEqual([1, 3]);
    notifier.notify(undefined, challenge);
    expect(await sentAfter(1)).toBe(4);
    ports.stored = { ...joinGame(challenge, 'tom', tom, 0).value, calledOffBy: 0 };
    expect(await sentAfter(60_000)).toBe(4);
  });

  test('that is repeated over and over is sent only so often', async () => {
    const { notifier, sentAfter } = setUp();
    for (const _ of range(30)) {
      notifier.notify(undefined, challenge);
      await sentAfter(1);
    }
    expect(await sentAfter(1)).toBe(RATE_LIMITS.pester.points);
  });
});

test('a push service that never answers is given up on, and tried again later', async () => {
  const service = await startPushService();
  const { subscription } = service.inbox(['hang']);
  const sender = new PushSender(new PushServices([service.origin]), 100);
  const delivery = await sender.send(subscription, { tag: 'K7M4TQ' }, webPush.generateVAPIDKeys());
  service.stop();
  expect(delivery).toEqual({ result: 'failed', cause: 'TimeoutError', retryMs: 30_000 });
});

test.each([
  ['https://fcm.googleapis.com/fcm/send/abc', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/abc', true],
  ['https://web.push.apple.com/abc', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=abc', true],
  ['http://fcm.googleapis.com/abc', false],
  ['https://fcm.googleapis.com:8443/abc', false],
  ['https://fcm.googleapis.com.example.org/abc', false],
  ['https://fcm.googleapis.com@example.org/abc', false],
  ['https://user@fcm.googleapis.com/abc', false],
  ['https://example.org\\@fcm.googleapis.com/abc', false],
  ['https://example.org/?.push.apple.com', false],
  ['https://examplepush.apple.com/abc', false],
  ['blob:https://fcm.googleapis.com/abc', false],
  ['https://127.0.0.1/abc', false],
  ['file:///abc', false],
  ['fcm.googleapis.com', false],
])('by default, whether %s may be called is %s', (endpoint, isAllowed) => {
  expect(new PushServices([]).allowedAddress(endpoint)).toBe(isAllowed ? endpoint : undefined);
});
