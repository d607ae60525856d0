import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Player } from '../../tools/online/player.ts';
import { ServerProcess } from '../../tools/online/server-process.ts';
import { expect, isPale, test } from '../browser/game.ts';
import { place, seat, winWithoutMissing } from '../support/online-games.ts';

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
  test(`installed from ${name}, the last commit serves a playable game and hosts one, with no install script`, async ({
    game,
    page,
  }) => {
    const folder = mkdtempSync(join(tmpdir(), 'miniflota-'));
    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', sourceIn(folder));
    const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
    // Only such a script could call a compiler.
    expect(Object.keys(packages).filter((path) => packages[path].hasInstallScript)).toEqual([]);
    const server = await new ServerProcess(
      ['--data', folder],
      [join(folder, 'node_modules/.bin/miniflota')],
    ).start();
    try {
      const { address } = server;
      const players = await place(await seat([new Player(address), new Player(address)]));
      await winWithoutMissing(players);
      for (const { socket } of players) socket.close();
      expect(players[0].view.wins).toEqual({ viewer: 1, rival: 0 });
      await page.goto(`${address}?join=${players[0].code}#seat=${players[0].secret}`);
      await expect(game.status).toHaveText(/^Victory/);
      await page.goto(`${address}?mode=classic&seed=harbour`);
      await game.press('Start battle');
      await game.fire('1 1');
      await game.expectPixels(game.cell('1 1'), isPale, 0.025);
    } finally {
      await server.stop();
      rmSync(folder, { recursive: true });
    }
  });
}
