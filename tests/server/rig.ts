import { afterAll, afterEach, beforeAll } from 'vitest';
import { Cluster } from '../../tools/online/cluster.ts';
import { Player } from '../../tools/online/player.ts';
import { ServerProcess } from '../../tools/online/server-process.ts';
import { IS_POSTGRES, newStore } from './stores.ts';

export const healthOf = (server) => fetch(`${server.address}health`).then(({ status }) => status);

/** One process on SQLite, or two on PostgreSQL. `servers` has the host's and then the guest's. */
export function useRig() {
  const players = [];
  const rig = {
    player(side, options, address = rig.servers[side].address) {
      players.push(new Player(address, options));
      return players.at(-1);
    },
    pair: (options) => [rig.player(0, options), rig.player(1, options)],
    rows: () => rig.store.database.selectFrom('miniflota_tables').selectAll().orderBy('code').execute(),
    /** Changes a stored table behind the servers' backs, as time or a restored backup would. */
    async rewrite(code, change) {
      const row = (await rig.rows()).find((each) => each.code === code);
      await rig.store.database
        .updateTable('miniflota_tables')
        .set(change(row))
        .where('code', '=', code)
        .execute();
    },
    health: () => Promise.all(rig.servers.map(healthOf)),
  };

  beforeAll(async () => {
    rig.cluster = IS_POSTGRES ? await Cluster.create() : undefined;
    rig.store = await newStore(rig.cluster);
    const start = () => new ServerProcess(rig.store.args).start();
    rig.servers = IS_POSTGRES ? await Promise.all([start(), start()]) : Array(2).fill(await start());
  }, 300_000);

  afterEach(() => {
    for (const { socket } of players.splice(0)) socket.close();
  });

  afterAll(async () => {
    for (const server of rig.servers) await server.stop();
    await rig.store.remove();
    await rig.cluster?.remove();
  });
  return rig;
}

/** For `expect.poll`. */
export const PATIENTLY = { timeout: 60_000 };

/** Resolves with the next announcement of a type. */
export function next({ socket }, type, matches = () => true) {
  return new Promise((resolve) =>
    socket.on('announcement', (news) => news.type === type && matches(news) && resolve(news)),
  );
}

export const codeOf = async (reply) => (await reply).refusal?.code ?? 'accepted';

/** Options that make a player come from another address, through a proxy on loopback. */
export const from = (address) => ({ extraHeaders: { 'x-forwarded-for': address } });
