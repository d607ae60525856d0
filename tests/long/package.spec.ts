import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isPale, test } from '../browser/game.ts';

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8' }).trim();

const SOURCES = {
  'a git URL': () => `git+${pathToFileURL(process.cwd())}`,
  'npm pack': (folder) => {
    const clone = join(folder, 'clone');
    run(folder, 'git', 'clone', '--quiet', process.cwd(), clone);
    run(clone, 'npm', 'ci');
    return join(clone, run(clone, 'npm', 'pack', '--silent').split('\n').at(-1));
  },
};

for (const [name, sourceIn] of Object.entries(SOURCES)) {
  test(`installed from ${name}, the last commit serves a playable game`, async ({ game, page }) => {
    const folder = mkdtempSync(join(tmpdir(), 'miniflota-'));
    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', sourceIn(folder));
    const server = spawn(join(folder, 'node_modules/.bin/miniflota'), ['--port', '0']);
    try {
      const [address] = String(await once(server.stdout, 'data')).match(/http\S+/);
      await page.goto(`${address}?mode=classic&seed=harbour`);
      await game.press('Start battle');
      await game.fire('1 1');
      await game.expectPixels(game.cell('1 1'), isPale, 0.04);
    } finally {
      server.kill();
      rmSync(folder, { recursive: true });
    }
  });
}
