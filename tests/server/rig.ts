import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Kysely } from 'kysely';
import { afterAll, afterEach, beforeAll } from 'vitest';
import { postgresAt } from '../../server/store/postgres.ts';
import { sqliteIn } from '../../server/store/sqlite.ts';
import { Cluster } from '../../tools/online/cluster.ts';
import { Player } from '../../tools/online/player.ts';
import { ServerProcess } from '../../tools/online/server-process.ts';

/** `vitest --mode postgres`, or `--mode postgres-long`. */
export const IS_POSTGRES = import.meta.env.MODE.includes('postgres');

/** One process on SQLite, or two on PostgreSQL. `servers` has the host's and then the guest's. */
export function useRig() {
  const players = [];
  const folder = mkdtempSync(join(tmpdir(), 'miniflota-'));
  const rig = {
    player(side, options) {
      players.push(new Player(rig.servers[side].address, options));
      return players.at(-1);
    },
    pair: (options) => [rig.player(0, options), rig.player(1, options)],
    rows: () => rig.database.selectFrom('tables').selectAll().orderBy('code').execute(),
    /** Changes a stored table behind the servers' backs, as time or a restored backup would. */
    async rewrite(code, change) {
      const row = (await rig.rows()).find((each) => each.code === code);
      await rig.database.updateTable('tables').set(change(row)).where('code', '=', code).execute();
    },
  };

  beforeAll(async () => {
    rig.cluster = IS_POSTGRES ? await Cluster.create() : undefined;
    const start = (...args) => new ServerProcess(args).start();
    rig.servers = IS_POSTGRES
      ? await Promise.all([0, 1].map(() => start('--database', rig.cluster.url)))
      : Array(2).fill(await start('--data', folder));
    rig.database = new Kysely(
      IS_POSTGRES ? postgresAt(rig.cluster.url, () => 'a restart') : sqliteIn(folder),
    );
  }, 300_000);

  afterEach(() => {
    for (const { socket } of players.splice(0)) socket.close();
  });

  afterAll(async () => {
    for (const server of rig.servers) await server.stop();
    await rig.database.destroy();
    await rig.cluster?.remove();
    rmSync(folder, { recursive: true });
  });
  return rig;
}

/** Resolves with the next announcement of a type. */
export function next({ socket }, type, matches = () => true) {
  return new Promise((resolve) =>
    socket.on('announcement', (news) => news.type === type && matches(news) && resolve(news)),
  );
}

export const codeOf = async (reply) => (await reply).refusal?.code ?? 'accepted';

/** Options that make a player come from another address, through a proxy on loopback. */
export const from = (address) => ({ extraHeaders: { 'x-forwarded-for': address } });
