import { afterAll, afterEach, beforeAll } from 'vitest';
import { range } from '../../src/engine/board/cells.ts';
import { Member } from '../../tools/online/member.ts';
import { Player } from '../../tools/online/player.ts';
import { PostgresCluster } from '../../tools/online/postgres-cluster.ts';
import { RedisServer } from '../../tools/online/redis-server.ts';
import { ServerProcess } from '../../tools/online/server-process.ts';
import { IS_POSTGRES, newStore, rowsIn } from './stores.ts';

export const healthOf = (server) => fetch(`${server.address}health`).then(({ status }) => status);

/**
 * Starts one server on SQLite, or several on PostgreSQL. `servers` holds the host's server and then the guest's. With
 * `vitest --mode postgres-redis`, they share a Redis too.
 */
export function useHarness(
  readFlags = () => [],
  { processes = 2, hasRedis = import.meta.env.MODE.includes('redis') } = {},
) {
  const players = [];
  const harness = {
    player(side, options, address = harness.servers[side].address) {
      players.push(new Player(address, options));
      return players.at(-1);
    },
    pair: (options) => [harness.player(0, options), harness.player(1, options)],
    /** A player with a key, on one side's server. Their public id is `id`. */
    async registered(side, name, options) {
      const player = harness.player(side, options);
      return Object.assign(player, { id: (await player.register(name)).id });
    },
    /** A player who can be in a room, or with no name a big screen. */
    async member(side, name, options, address = harness.servers[side].address) {
      const member = new Member(address, options);
      players.push(member);
      if (name !== undefined) await member.register(name);
      return member;
    },
    /** A room whose members have these names and are on both servers in turn. The first is the host. */
    async room(...names) {
      const members = await Promise.all(names.map((name, index) => harness.member(index % 2, name)));
      const code = await members[0].createRoom();
      for (const member of members.slice(1)) await member.joinRoom(code);
      return members;
    },
    /** Every row of every table but the heartbeat's, by table. */
    rows: () => rowsIn(harness.store.database),
    health: () => Promise.all(harness.servers.map(healthOf)),
  };

  beforeAll(async () => {
    harness.cluster = IS_POSTGRES ? await PostgresCluster.create() : undefined;
    harness.store = await newStore(harness.cluster);
    harness.redis = hasRedis ? await new RedisServer().start() : undefined;
    const args = [...harness.store.args, ...(hasRedis ? ['--redis', harness.redis.url] : []), ...readFlags()];
    const start = () => new ServerProcess(args).start();
    harness.servers = IS_POSTGRES
      ? await Promise.all(range(processes).map(start))
      : Array(2).fill(await start());
  }, 300_000);

  afterEach(() => {
    for (const { socket } of players.splice(0)) socket.close();
  });

  afterAll(async () => {
    for (const server of harness.servers) await server.stop();
    await harness.redis?.stop();
    await harness.store.remove();
    await harness.cluster?.remove();
  });
  return harness;
}

/** For `expect.poll`. */
export const LONG_WAIT = { timeout: 60_000 };

export const codeOf = async (reply) => (await reply).refusal?.code ?? 'accepted';

/** Options that make a player come from another address, through a proxy on loopback. */
export const fromAddress = (address) => ({ extraHeaders: { 'x-forwarded-for': address } });
