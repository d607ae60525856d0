import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expectOk } from '../../src/engine/result.ts';
import { Member } from '../../tools/online/member.ts';
import { Player } from '../../tools/online/player.ts';
import { ServerProcess } from '../../tools/online/server-process.ts';
import { expect, isPale, test } from '../browser/game.ts';
import { place, seat, winWithoutMissing } from '../support/online-games.ts';
import { startRace } from '../support/rooms.ts';

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8' }).trim();

/** Two members play a whole race, knowing only what they are sent. */
async function raceAt(address) {
  const members = [new Member(address), new Member(address)];
  const [host, guest] = members;
  await Promise.all([host.register('Marta'), guest.register('Tom')]);
  await guest.joinRoom(await host.createRoom());
  await startRace(host, members);
  for (const round of [1, 2, 3, 4, 5]) {
    if (round > 1) await host.ask({ type: 'next-round', race: 1, round: round - 1 });
    for (const member of members) {
      await member.until(({ race }) => race?.round === round);
      await member.openHunt();
      await expect.poll(() => member.msToStart).toBeLessThan(-100);
      while (!member.hunt.outcome) expectOk(await member.attack(member.nextAttack()));
    }
    await host.until(({ race }) => race.endedAt !== null);
  }
  const { race, results } = await host.until((view) => view.results);
  for (const { socket } of members) socket.close();
  return { isOver: race.isOver, round: race.round, names: results.standings.map(({ name }) => name).sort() };
}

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
  test(`installed from ${name}, the last commit serves a playable game and hosts a duel and a race, with no install script`, async ({
    game,
    page,
  }) => {
    const folder = mkdtempSync(join(tmpdir(), 'miniflota-'));
    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', sourceIn(folder));
    const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
    // Only such a script could call a compiler.
    expect(Object.keys(packages).filter((path) => packages[path].hasInstallScript)).toEqual([]);
    expect(existsSync(join(folder, 'node_modules/miniflota/deploy/nginx.conf'))).toBe(true);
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
      expect(await raceAt(address)).toEqual({ isOver: true, round: 5, names: ['Marta', 'Tom'] });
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
