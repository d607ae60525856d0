// The servers that the benchmark loads. Each is the built command with its metrics on, and starts with games stored.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Dialect } from 'kysely';
import pidusage from 'pidusage';
import { postgresBackend } from '../../../server/store/postgres.ts';
import { sqliteDialect } from '../../../server/store/sqlite.ts';
import { range } from '../../../src/engine/board/cells.ts';
import { PostgresCluster } from '../../online/postgres-cluster.ts';
import { RedisServer } from '../../online/redis-server.ts';
import { ServerProcess } from '../../online/server-process.ts';
import { storeGames } from './stored-games.ts';

export const USUAL_STORED_GAMES = 10_000;

export class Deployment {
  constructor(
    private readonly servers: readonly ServerProcess[],
    private readonly removeStores: () => unknown,
    readonly isRelay = false,
  ) {}

  get addresses(): string[] {
    return this.servers.map(({ address }) => address);
  }

  /** The processor time of all the servers so far, and the memory of the largest. */
  async usage(): Promise<{ cpuMs: number; megabytes: number }> {
    const usages = await Promise.all(this.servers.map(({ pid }) => pidusage(pid ?? 0)));
    pidusage.clear();
    return {
      cpuMs: usages.reduce((sum, { ctime }) => sum + ctime, 0),
      megabytes: Math.max(...usages.map(({ memory }) => memory / 1e6)),
    };
  }

  /** Returns what `work` does, with the servers' processor time and peak memory meanwhile. */
  async during<Value>(
    work: () => Promise<Value>,
  ): Promise<{ value: Value; ms: number; cpuMs: number; megabytes: number }> {
    const [before, start] = [await this.usage(), performance.now()];
    let { megabytes } = before;
    const sampling = setInterval(async () => {
      megabytes = Math.max(megabytes, (await this.usage()).megabytes);
    }, 500);
    const value = await work().finally(() => clearInterval(sampling));
    return {
      value,
      ms: performance.now() - start,
      cpuMs: (await this.usage()).cpuMs - before.cpuMs,
      megabytes,
    };
  }

  async remove(): Promise<void> {
    await Promise.all(this.servers.map((server) => server.stop()));
    await this.removeStores();
  }
}

async function start(
  args: string[],
  connect: () => Dialect,
  stored: number,
  processes = 1,
): Promise<ServerProcess[]> {
  // Starting a server once creates the tables.
  await (await new ServerProcess(args).start()).stop('SIGTERM');
  await storeGames(connect(), stored);
  return Promise.all(range(processes).map(() => new ServerProcess([...args, '--metrics-port', '0']).start()));
}

export async function relay(): Promise<Deployment> {
  const server = new ServerProcess([], [process.execPath, '--import', 'tsx', 'tools/bench/online/relay.ts']);
  return new Deployment([await server.start()], () => 'it has none', true);
}

export async function onSqlite(stored = USUAL_STORED_GAMES): Promise<Deployment> {
  const folder = mkdtempSync(join(tmpdir(), 'miniflota-'));
  const servers = await start(['--data', folder], () => sqliteDialect(folder), stored);
  return new Deployment(servers, () => rmSync(folder, { recursive: true }));
}

export async function onPostgres(processes: number, hasRedis: boolean): Promise<Deployment> {
  const [cluster, redis] = [
    await PostgresCluster.create(),
    hasRedis ? await new RedisServer().start() : undefined,
  ];
  const args = ['--database', cluster.url, ...(redis ? ['--redis', redis.url] : [])];
  const connect = (): Dialect => postgresBackend(cluster.url, console.error).connect(60_000);
  const servers = await start(args, connect, USUAL_STORED_GAMES, processes);
  return new Deployment(servers, () => Promise.all([cluster.remove(), redis?.stop()]));
}
