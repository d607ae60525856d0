import { createPublicKey, verify } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { MAX_SUBSCRIPTIONS } from '../../server/store/push-queries.ts';
import { range } from '../../src/engine/board/cells.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { freshSecret } from '../../src/modes/online/secrets.ts';
import { exchangeShots, fire, nextAnnouncement, place, seat } from '../support/online-games.ts';
import { startPushService } from '../support/push-service.ts';
import { startTournament } from '../support/rooms.ts';
import { codeOf, LONG_WAIT, useHarness } from './harness.ts';

const [service, unlisted] = await Promise.all([startPushService(), startPushService()]);
const harness = useHarness(() => ['--push-services', service.origin]);
afterAll(() => {
  for (const each of [service, unlisted]) each.stop();
});

const friends = (options) =>
  Promise.all([harness.registered(0, 'Ana', options), harness.registered(1, 'Tom', options)]);
const battle = async () => place(await seat(await friends()));
const misses = ([first, second]) => [[...second.water], [...first.water]];
const endpointsOf = async ({ id }) =>
  (await harness.rows()).subscriptions
    .filter(({ player_id }) => player_id === id)
    .map(({ endpoint }) => endpoint);

async function subscribe(player, inbox = service.inbox(), language = 'en') {
  expect(await codeOf(player.send({ type: 'subscribe', ...inbox.subscription, language }))).toBe('accepted');
  return inbox;
}

/** Waits for the next message in an inbox, and takes it out. */
async function next({ received }) {
  await expect.poll(() => received.length, LONG_WAIT).toBeGreaterThan(0);
  return received.shift();
}
const nextText = async (inbox) => next(inbox).then(({ message }) => `${message.title}: ${message.body}`);

test('each kind of news reaches the other player alone, in each browser’s language, with no ship or key', async () => {
  const [ana, tom] = await friends();
  const [phone, laptop, toms] = [
    await subscribe(ana),
    await subscribe(ana, undefined, 'ro'),
    await subscribe(tom, undefined, 'es'),
  ];
  await seat([ana, tom]);
  const { message } = await next(phone);
  expect(message).toEqual({
    title: 'Tom has joined',
    body: 'Your duel is on.',
    language: 'en',
    tag: ana.code,
    address: `?join=${ana.code}`,
    badge: 1,
  });
  expect(await nextText(laptop)).toBe('Tom a intrat în joc: Duelul poate începe.');
  await ana.send({ type: 'unsubscribe', endpoint: laptop.subscription.endpoint });

  await tom.send({ type: 'call-off', round: 1 });
  expect(await nextText(phone)).toBe('Tom called the game off: Nobody wins.');
  await ana.invite(PRESETS.mini, false, '', { rival: tom.id });
  expect(await nextText(toms)).toBe('Ana te reta: Toca para ver las reglas y unirte.');
  await tom.send({ type: 'decline', code: ana.code });
  expect(await nextText(phone)).toBe('Tom cannot play now: Your challenge was declined.');

  await seat([ana, tom]);
  await next(phone);
  // The one who fires first places last, so that nobody is told that it is their turn.
  const order = ana.view.viewerStarts ? [tom, ana] : [ana, tom];
  await place(order);
  await ana.act({ type: 'resign' });
  expect(await nextText(toms)).toBe('Victoria: Ana se rindió.');
  await ana.send({ type: 'rematch', round: 1 });
  expect(await nextText(toms)).toBe('Ana pide revancha: Toca para responder.');
  await tom.send({ type: 'rematch', round: 1 });
  expect(await nextText(phone)).toBe('Tom accepted the rematch: Place your fleet.');
  await ana.watch();
  await place([ana, tom]);
  expect(await nextText(phone)).toBe('Your turn: Tom is waiting for your shot.');
  await tom.send({ type: 'nudge', round: 2, turn: 0 });
  expect(await nextText(phone)).toBe('Tom nudges you: It is your move.');

  const texts = [];
  for (const [round, cell] of ana.fleet.flat().entries()) {
    await ana.act(fire(tom.water[round]), round * 2);
    expect(await nextText(toms)).toBe('Tu turno: Ana falló.');
    await tom.act(fire(cell), round * 2 + 1);
    const { text, message } = await next(phone);
    expect(text.replaceAll(ana.code, '')).toMatch(/^\D*"badge":[01]}$/);
    texts.push(`${message.body} ${message.badge}`);
  }
  expect(texts).toEqual([
    'Tom hit one of your ships. 1',
    'Tom sank one of your ships. 1',
    'Tom sank one of your ships. 1',
    'Tom won this one. Rematch? 0',
  ]);
  expect([phone, laptop, toms].flatMap(({ received }) => received)).toEqual([]);
});

test('a message is signed with the key that pages are given, for the site, and replaces the last for its game', async () => {
  const [first, second] = await place(
    await seat(await friends({ extraHeaders: { origin: 'https://play.example.org' } })),
  );
  const inbox = await subscribe(second);
  await exchangeShots([first, second], misses([first, second]), 1);
  const { headers } = await next(inbox);
  const [, header, claims, signature, key] = /^vapid t=(.*)\.(.*)\.(.*), k=(.*)$/.exec(headers.authorization);
  expect(key).toBe((await first.send({ type: 'push-key' })).value);
  const [x, y] = [1, 33].map((at) => Buffer.from(key, 'base64url').toString('base64url', at, at + 32));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = Buffer.from(`${header}.${claims}`);
  expect(
    verify(
      'sha256',
      signed,
      { key: publicKey, dsaEncoding: 'ieee-p1363' },
      Buffer.from(signature, 'base64url'),
    ),
  ).toBe(true);
  expect(JSON.parse(Buffer.from(claims, 'base64url'))).toMatchObject({
    aud: service.origin,
    sub: 'https://play.example.org',
  });

  await first.send({ type: 'nudge', round: 1, turn: 1 });
  expect((await next(inbox)).headers.topic).toBe(headers.topic);
  expect(JSON.stringify(headers)).not.toContain(first.code);
});

test('a player who is looking, on any process, is sent nothing until they look away', async () => {
  const [first, second] = await battle();
  const inbox = await subscribe(second);
  // Reports of visibility and of presence cross between processes in order.
  const setVisible = async (isVisible) => {
    await second.sync({ isVisible });
    await Promise.all([nextAnnouncement(first, 'presence'), second.watch()]);
  };
  await setVisible(true);
  await first.act(fire(second.water[0]), 0);
  await setVisible(false);
  await first.send({ type: 'nudge', round: 1, turn: 1 });
  expect(await nextText(inbox)).toMatch(/nudges you/);
  expect(inbox.received).toEqual([]);
});

test.each([404, 410])('a subscription that is answered with %i is deleted, and no other', async (status) => {
  const players = await battle();
  await subscribe(players[1], service.inbox([status]));
  const { subscription } = await subscribe(players[1]);
  await exchangeShots(players, misses(players), 1);
  await expect.poll(() => endpointsOf(players[1]), LONG_WAIT).toEqual([subscription.endpoint]);
});

test('after 429 a message is sent again, to that browser alone', async () => {
  const players = await battle();
  const [busy, other] = [
    await subscribe(players[1], service.inbox([429, { 'Retry-After': '1' }])),
    await subscribe(players[1]),
  ];
  await exchangeShots(players, misses(players), 1);
  expect((await next(busy)).text).toBe((await next(busy)).text);
  expect([other.received.length, (await endpointsOf(players[1])).length]).toEqual([1, 2]);
});

test('a push service that hangs delays no move, and no other browser’s message', async () => {
  const players = await battle();
  const hanging = await subscribe(players[1], service.inbox(...Array(9).fill(['hang'])));
  const other = await subscribe(players[1]);
  const aims = misses(players);
  for (const _ of range(3)) {
    await exchangeShots(players, aims, 1);
    await Promise.all([next(hanging), next(other)]);
    await exchangeShots(players, aims, 1);
  }
  expect(players[0].turn).toBe(6);
  expect(harness.servers.map(({ printed }) => printed.stderr).join()).not.toContain('TimeoutError');
});

test('the server calls no address that is not listed, whether it is named or redirected to', async () => {
  const players = await battle();
  const { subscription } = unlisted.inbox();
  const request = { type: 'subscribe', ...subscription, language: 'en' };
  expect(await codeOf(players[1].send(request))).toBe('unknown-push-service');
  const damaged = { ...request, ...service.inbox().subscription, p256dh: 'B'.repeat(87) };
  expect((await players[1].send(damaged)).refusal).toEqual({ code: 'bad-message', field: 'p256dh' });

  await subscribe(players[1], service.inbox([307, { Location: subscription.endpoint }]));
  await exchangeShots(players, misses(players), 1);
  const logs = () => harness.servers.map(({ printed }) => printed.stderr).join();
  await expect.poll(logs, LONG_WAIT).toContain('status 307');
  expect(unlisted.paths).toEqual([]);
  expect(logs()).not.toContain('/push/');
});

test('a player keeps their latest subscriptions, and none after disconnecting other devices', async () => {
  const [ana] = await friends();
  for (const _ of range(MAX_SUBSCRIPTIONS + 2)) await subscribe(ana);
  expect(await endpointsOf(ana)).toHaveLength(MAX_SUBSCRIPTIONS);
  await ana.send({ type: 'replace-key', key: freshSecret(), formerKey: ana.secret });
  expect(await endpointsOf(ana)).toEqual([]);
});

test('a tournament calls each player to their game, and tells them when the host has decided it', async () => {
  const [host, guest] = await harness.room('Marta', 'Tom');
  const inbox = await subscribe(guest);
  await startTournament(host);
  const { nextGame } = await guest.until((view) => view.nextGame);
  expect((await next(inbox)).message).toMatchObject({
    title: 'Your tournament game is ready',
    body: 'You play Marta. Place your fleet.',
    address: `?join=${nextGame.code}`,
  });
  await host.ask({ type: 'decide-match', tournament: 1, match: 0, winner: host.id });
  expect(await nextText(inbox)).toBe('Your tournament game is over: The room has the result against Marta.');
});
