import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { addOnline, createSite } from '../../server/http/site.ts';
import { OnlineServer } from '../../server/online-server.ts';
import { RATE_LIMITS } from '../../server/rate-limits.ts';
import { range } from '../../src/engine/board/cells.ts';
import { PRESETS } from '../../src/engine/match/presets.ts';
import { freshSecret } from '../../src/modes/online/secrets.ts';
import { Member } from '../../tools/online/member.ts';
import { Player } from '../../tools/online/player.ts';
import { HOUSE } from '../support/boards.ts';
import { startNginx } from '../support/nginx.ts';
import { place, seat, winWithoutMissing } from '../support/online-games.ts';
import { codeOf, fromAddress } from './harness.ts';
import { IS_POSTGRES } from './stores.ts';

const USUAL = {
  'og:url': './',
  'og:title': 'Miniflota',
  'og:description': 'Battleship.',
  'og:image': './preview.jpg',
};
const root = mkdtempSync(join(tmpdir(), 'miniflota-'));
const site = createSite(root, ['loopback']);
const players = [];
let address = '';

beforeAll(async () => {
  const tags = Object.entries(USUAL).map(
    ([property, content]) => `<meta property="${property}" content="${content}">`,
  );
  writeFileSync(join(root, 'index.html'), tags.join('\n'));
  const log = pino({ level: 'silent' });
  await addOnline(
    site,
    root,
    await OnlineServer.create({ data: join(root, 'data'), proxies: ['loopback'], log }),
  );
  address = `${await site.listen({ host: '127.0.0.1', port: 0 })}/`;
});
afterAll(async () => {
  for (const { socket } of players) socket.close();
  await site.close();
  rmSync(root, { recursive: true });
});

async function invitation(name, rules, fields, options) {
  players.push(new Player(address, options));
  const host = players.at(-1);
  await host.register(name);
  await host.invite(rules, false, '', fields);
  return host;
}

async function previewOf(code, request = {}) {
  const { body } = await site.inject({ url: `/?join=${code}`, ...request });
  return Object.fromEntries(
    [...body.matchAll(/property="(.*?)" content="(.*?)">/g)].map((match) => match.slice(1)),
  );
}

test.each([
  ['Marta', PRESETS.sonar, 'en', 'Marta invites you to a Sonar duel'],
  ['', PRESETS.arsenal, undefined, 'A friend invites you to an Arsenal duel'],
  ['Marta', HOUSE, 'constructor', 'Marta invites you to a duel'],
  ['Marta', PRESETS.sonar, 'es', 'Marta te invita a un duelo de Sónar'],
  ['"><script>$&', PRESETS.mini, 'ro', '&quot;&gt;&lt;script&gt;$&amp; te invită la un duel Mini'],
])('the invitation of “%s” has a title in the host’s language', async (name, rules, language, title) => {
  const { code } = await invitation(name, rules, { language });
  expect((await previewOf(code))['og:title']).toBe(title);
});

test('the picture’s address is absolute, behind a proxy and a sub-path too, and no player chooses its host', async () => {
  const headers = { host: '127.0.0.1:4747', 'x-forwarded-host': 'example.org', 'x-forwarded-proto': 'https' };
  const pictureOf = async (path, request) =>
    (await previewOf((await invitation('Marta', PRESETS.mini, { path })).code, request))['og:image'];
  expect([
    await pictureOf('/', { headers: { host: 'flota.test:8080' } }),
    await pictureOf('/games/flota/', { headers }),
    await pictureOf('/', { headers: { ...headers, 'x-forwarded-prefix': '/flota' } }),
    await pictureOf('//elsewhere.test/', { headers }),
    await pictureOf('/', { headers, remoteAddress: '203.0.113.1' }),
  ]).toEqual([
    'http://flota.test:8080/preview.jpg',
    'https://example.org/games/flota/preview.jpg',
    'https://example.org/flota/preview.jpg',
    'https://example.org/preview.jpg',
    'http://127.0.0.1:4747/preview.jpg',
  ]);
});

test('a preview takes no seat, is never cached, and names nobody once the seat is taken', async () => {
  const { code } = await invitation('Marta', PRESETS.mini);
  const { headers } = await site.inject(`/index.html?utm=1&join=${code.toLowerCase()}`);
  expect(headers['cache-control']).toBe('no-store');
  players.push(new Player(address));
  await players.at(-1).join(code);
  for (const each of [code, '222222', 'nonsense'])
    expect((await previewOf(each))['og:title']).toBe('Miniflota');
});

test('previews count against the limit on guesses, and past it the page still opens', async () => {
  const host = await invitation('Marta', PRESETS.mini, {}, fromAddress('203.0.113.5'));
  const guesser = { headers: { 'x-forwarded-for': '203.0.113.5' } };
  for (const _ of range(RATE_LIMITS.guess.points - 1)) await previewOf('222222', guesser);
  const titleFor = async (request) => (await previewOf(host.code, request))['og:title'].split(' ')[0];
  expect([await titleFor(guesser), await titleFor(guesser), await titleFor()]).toEqual([
    'Marta',
    'Miniflota',
    'Marta',
  ]);
  expect(await codeOf(host.send({ type: 'look' }))).toBe('too-many');
});

test('a room’s link has its name as text, unless its door is closed or the address has guessed too often', async () => {
  const host = new Member(address);
  players.push(host);
  await host.register('Marta');
  const code = await host.createRoom('"><b>');
  const headers = { 'x-forwarded-for': '203.0.113.6' };
  const titleOf = async (each, request) =>
    (await previewOf('', { url: `/?room=${each}`, ...request }))['og:title'];
  const burst = async (codes) => (await Promise.all(codes.map((each) => titleOf(each, { headers })))).at(-1);
  const half = RATE_LIMITS.guess.points / 2;
  for (const _ of range(3))
    expect(await burst(Array(half).fill(code))).toBe('Join &quot;&gt;&lt;b&gt; for a Battleship race');
  expect(await burst([...Array(half * 2).fill('222222'), code])).toBe('Miniflota');
  await host.ask({ type: 'set-room', isClosed: true });
  expect(await titleOf(code)).toBe('Miniflota');
});

// `npm test` needs nothing but Node, so this runs with the tests that need PostgreSQL.
test.runIf(IS_POSTGRES)(
  'behind the nginx recipe and a sub-path, a duel is played, and no client can forge its address or a link',
  async () => {
    const nginx = await startNginx([address]);
    onTestFinished(nginx.stop);
    const forged = {
      'x-forwarded-for': '203.0.113.5',
      'x-forwarded-host': 'elsewhere.test',
      'x-forwarded-prefix': '/elsewhere',
      'x-forwarded-proto': 'https',
    };
    for (const _ of range(RATE_LIMITS.guess.points)) await previewOf('222222', { headers: forged });
    const pair = range(2).map(() => new Player(nginx.address, { extraHeaders: forged }));
    players.push(...pair);
    await seat([pair[0]], { names: ['Marta'] });

    // Without its last slash, as people type it.
    const response = await fetch(`${nginx.address.slice(0, -1)}?join=${pair[0].code}`, { headers: forged });
    expect(response.url).toBe(`${nginx.address}?join=${pair[0].code}`);
    const page = await response.text();
    for (const content of ['Marta invites you to a Mini duel', `${nginx.address}preview.jpg`])
      expect(page).toContain(`content="${content}"`);
    expect(await (await fetch(`${nginx.address}online.json`)).json()).toEqual({ referee: 'ready' });

    pair[0].secret = freshSecret();
    const order = await place(await seat(pair));
    await winWithoutMissing(order);
    expect(order[0].view.wins).toEqual({ viewer: 1, rival: 0 });
  },
);
