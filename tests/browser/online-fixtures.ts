import { resolve } from 'node:path';
import { Kysely } from 'kysely';
import { createSite } from '../../server/http/site.ts';
import { sqliteDialect } from '../../server/store/sqlite.ts';
import { freshSecret } from '../../src/modes/online/secrets.ts';
import { Player } from '../../tools/online/player.ts';
import { ServerProcess } from '../../tools/online/server-process.ts';
import { seat } from '../support/online-games.ts';
import { startProxy } from '../support/proxy.ts';
import { leaveTime } from '../support/turn-clock.ts';
import { test as base, Game } from './game.ts';

export const header = ({ page }) => page.locator('.strip');

export const field = ({ page }, name) => page.getByRole('textbox', { name });

export const test = base.extend({
  serverFlags: [[], { option: true }],
  /** A server for this test alone, so that it can be killed. The browser logs each failed connection as an error. */
  server: async ({ errors, serverFlags }, use, { outputDir }) => {
    const server = await new ServerProcess(['--data', outputDir, ...serverFlags]).start();
    await use(server);
    await server.stop();
    errors.push(
      ...errors
        .splice(0)
        .filter((error) => !/^WebSocket connection to|ERR_CONNECTION_|502 \(Bad Gateway/.test(error)),
    );
  },
  gateway: async ({ server }, use) => {
    const proxy = await startProxy(server.address);
    await use(proxy);
    proxy.stop();
  },
  /** Rewrites a timed game on that server, so that its turn has run out. */
  runOutOfTime: ({ server: _ }, use, { outputDir }) =>
    use(async (code) => {
      const database = new Kysely({ dialect: sqliteDialect(outputDir) });
      await leaveTime(database, code, -2000);
      await database.destroy();
    }),
  /** The host of a timed game, who has placed and will fire first. */
  opponent: async ({ server }, use) => {
    const opponent = new Player(server.address);
    do await seat([Object.assign(opponent, { secret: freshSecret() })], { isTimed: true, names: ['Ioana'] });
    while (!opponent.view.viewerStarts);
    await opponent.act({ type: 'place', fleet: opponent.fleet });
    await use(opponent);
    opponent.socket.close();
  },
  /** Opens another browser, which shares no storage with the test's own. */
  elsewhere: async ({ browser, errors }, use) => {
    const context = await browser.newContext();
    context.on('weberror', (error) => errors.push(error.error().stack));
    await use(new Game(await context.newPage()));
    await context.close();
  },
  staticHost: async ({ context }, use) => {
    const sites = [];
    await use((folder) => {
      sites.push(createSite(resolve(folder)));
      return sites.at(-1).listen({ host: '127.0.0.1', port: 0 });
    });
    await context.close();
    await Promise.all(sites.map((site) => site.close()));
  },
});
