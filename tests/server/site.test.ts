import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { createSite } from '../../server/http/site.ts';

const SCRIPT = 'assets/index-a1b2.js';
let [root, site, address] = [];

beforeEach(async () => {
  root = mkdtempSync(join(tmpdir(), 'miniflota-'));
  mkdirSync(join(root, 'assets'));
  writeFileSync(join(root, 'index.html'), '<p>Miniflota');
  writeFileSync(join(root, SCRIPT), 'play();');
  writeFileSync(join(root, `${SCRIPT}.gz`), gzipSync('play();'));
  site = createSite(root);
  address = await site.listen({ host: '127.0.0.1', port: 0 });
});

afterEach(async () => {
  await site.close();
  rmSync(root, { recursive: true });
});

const fetchFile = (path, headers) => fetch(`${address}/${path}`, { headers });

test('a hashed file is compressed and cached for a year, and the page is checked each time', async () => {
  const script = await fetchFile(SCRIPT);
  expect([await script.text(), Object.fromEntries(script.headers)]).toMatchObject([
    'play();',
    { 'content-encoding': 'gzip', 'cache-control': 'public, max-age=31536000, immutable' },
  ]);
  expect((await fetchFile('?mode=led')).headers.get('cache-control')).toBe('no-cache');
});

test.each([
  ['bytes=0-3', 206],
  ['bytes=5-2', 416],
  ['bytes=900-', 416],
])('the range %s is answered with %i, and the server goes on', async (range, status) => {
  expect((await fetchFile(SCRIPT, { range })).status).toBe(status);
  expect((await fetchFile('')).status).toBe(200);
});

test('a rebuild under a running server: the old file is gone, and the new one is served', async () => {
  await fetchFile(SCRIPT);
  rmSync(root, { recursive: true });
  expect([(await fetchFile(SCRIPT)).status, (await fetchFile('')).status]).toEqual([404, 404]);
  mkdirSync(join(root, 'assets'), { recursive: true });
  writeFileSync(join(root, 'assets/index-c3d4.js'), 'playOn();');
  expect(await (await fetchFile('assets/index-c3d4.js')).text()).toBe('playOn();');
});

test.runIf(existsSync('/proc/self/fd'))('a cancelled download closes its file descriptor', async () => {
  const countOpen = () =>
    readdirSync('/proc/self/fd').filter((fd) => {
      try {
        return readlinkSync(`/proc/self/fd/${fd}`).endsWith('large.bin');
      } catch {
        // The descriptor was closed after the folder was listed.
        return false;
      }
    }).length;
  // Too large for the socket's buffers, so that each download stalls half-way.
  writeFileSync(join(root, 'large.bin'), Buffer.alloc(32_000_000));
  const downloads = Array.from({ length: 10 }, () => get(`${address}/large.bin`));
  await Promise.all(downloads.map((download) => once(download, 'response')));
  expect(countOpen()).toBe(10);
  for (const download of downloads) download.destroy();
  await expect.poll(countOpen, { timeout: 30_000 }).toBe(0);
});
