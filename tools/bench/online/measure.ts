import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Kysely } from 'kysely';
import pidusage from 'pidusage';
import { newOnlineGame } from '../../../server/games/online-game.ts';
import { codeFor } from '../../../server/games/secrets.ts';
import { rowOf } from '../../../server/store/row-mapping.ts';
import type { Schema } from '../../../server/store/schema.ts';
import { sqliteDialect } from '../../../server/store/sqlite.ts';
import { range } from '../../../src/engine/board/cells.ts';
import { applyAll, type Move, SIDES } from '../../../src/engine/match/match.ts';
import { expectOk } from '../../../src/engine/result.ts';
import { findPostgres, PostgresCluster } from '../../online/postgres-cluster.ts';
import { ServerProcess } from '../../online/server-process.ts';
import { type Measurement, quantile } from '../harness.ts';
import { floodDelays } from './invitation-flood.ts';
import { FLEET, LoadGenerator, RULES, WATER } from './load-generator.ts';

const PACED_SECONDS = 30;
const FULL_SPEED_MOVES = 40;
const RELAY = [process.execPath, '--import', 'tsx', 'tools/bench/online/relay.ts'];

interface Run {
  readonly delayMs: number;
  readonly megabytes: number;
  readonly movesPerSecond: number;
  readonly cpuMsPerMove: number;
}

async function usageOf(servers: readonly ServerProcess[]): Promise<{ cpuMs: number; megabytes: number }> {
  const usages = await Promise.all(servers.map(({ pid }) => pidusage(pid ?? 0)));
  return {
    cpuMs: usages.reduce((sum, { ctime }) => sum + ctime, 0),
    megabytes: Math.max(...usages.map(({ memory }) => memory / 1e6)),
  };
}

/** Plays at one move a second first, and then at full speed in the same games. */
async function measure(servers: readonly ServerProcess[], isRelay = false): Promise<Run> {
  try {
    await Promise.all(servers.map((server) => server.start()));
    const generator = await LoadGenerator.start(
      servers.map(({ address }) => address),
      isRelay,
    );
    let megabytes = 0;
    const sampling = setInterval(async () => {
      megabytes = Math.max(megabytes, (await usageOf(servers)).megabytes);
    }, 500);
    // The paced run is not measured on the relay, which only needs warming up.
    if (isRelay) await generator.playAtFullSpeed(10);
    const delays = isRelay ? [] : await generator.playPaced(PACED_SECONDS);
    clearInterval(sampling);
    const [before, start] = [await usageOf(servers), performance.now()];
    const moves = await generator.playAtFullSpeed(FULL_SPEED_MOVES);
    const [seconds, after] = [(performance.now() - start) / 1000, await usageOf(servers)];
    generator.close();
    const cpuMsPerMove = (after.cpuMs - before.cpuMs) / moves;
    return { delayMs: quantile(delays, 0.95), megabytes, movesPerSecond: moves / seconds, cpuMsPerMove };
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    pidusage.clear();
  }
}

/** Stores `count` games of 40 shots each. */
async function storeGames(folder: string, count: number): Promise<void> {
  // Starting the server once creates the database's tables.
  await (await new ServerProcess(['--data', folder]).start()).stop('SIGTERM');
  const game = newOnlineGame('', { hash: '', name: '' }, RULES, false, 0);
  const moves: Move[] = [
    ...SIDES.map((side): Move => ({ side, action: { type: 'place', fleet: FLEET } })),
    ...WATER.slice(0, 20).flatMap((cell) =>
      SIDES.map((side): Move => ({ side, action: { type: 'fire', cells: [cell] } })),
    ),
  ];
  const row = rowOf({ ...game, match: expectOk(applyAll(game.match, moves)) }, Date.now());
  const codes = new Set<string>();
  for (let attempt = 0; codes.size < count; attempt++) codes.add(codeFor('stored', attempt));
  const rows = [...codes].map((code) => ({ ...row, code, is_joined: 1 }));
  const database = new Kysely<Schema>({ dialect: sqliteDialect(folder) });
  for (const part of range(count / 1000))
    await database
      .insertInto('miniflota_tables')
      .values(rows.slice(part * 1000, (part + 1) * 1000))
      .execute();
  await database.destroy();
}

async function onSqlite(stored: number): Promise<Run> {
  const folder = mkdtempSync(join(tmpdir(), 'miniflota-'));
  try {
    await storeGames(folder, stored);
    return await measure([new ServerProcess(['--data', folder])]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function onPostgres(): Promise<Run> {
  const cluster = await PostgresCluster.create();
  return measure(range(2).map(() => new ServerProcess(['--database', cluster.url]))).finally(() =>
    cluster.remove(),
  );
}

export async function measureOnline(): Promise<Measurement[]> {
  const relay = await measure([new ServerProcess([], RELAY)], true);
  const [few, many] = [await onSqlite(10_000), await onSqlite(100_000)];
  const shareOf = ({ movesPerSecond }: Run): number => movesPerSecond / relay.movesPerSecond;
  const measurementsOf = (store: string, run: Run): Measurement[] => [
    {
      name: `${store}: a move reaches the other player, 95th percentile`,
      measured: `${run.delayMs.toFixed(0)} ms`,
      target: '100 ms',
      isMet: run.delayMs <= 100,
    },
    {
      name: `${store}: memory of a process`,
      measured: `${run.megabytes.toFixed(0)} MB`,
      target: '300 MB',
      isMet: run.megabytes < 300,
    },
    {
      name: `${store}: flat out`,
      measured: `${shareOf(run).toFixed(2)}× (${run.movesPerSecond.toFixed(0)} moves a second against ${relay.movesPerSecond.toFixed(0)})`,
      target: '0.1× at least',
      isMet: shareOf(run) >= 0.1,
    },
  ];
  const growth = {
    name: 'SQLite: processor time a move, with 10,000 and 100,000 games stored',
    measured: [few, many]
      .map((run) => `${run.cpuMsPerMove.toFixed(3)} ms (${run.movesPerSecond.toFixed(0)} a second)`)
      .join(' and '),
    target: 'within 10%',
    isMet: many.cpuMsPerMove <= few.cpuMsPerMove * 1.1,
  };
  const flood = await floodDelays();
  const fairness = {
    name: 'SQLite: a move during 100 invitations that are hard to pack, median, 95th percentile and worst',
    measured: `${[quantile(flood, 0.5), quantile(flood, 0.95), Math.max(...flood)].map((ms) => ms.toFixed(1)).join(', ')} ms`,
    target: 'worst 10 ms',
    isMet: Math.max(...flood) <= 10,
  };
  if (!findPostgres()) console.error('PostgreSQL is not installed, so it is left out.');
  const postgres = findPostgres() ? measurementsOf('PostgreSQL, two processes', await onPostgres()) : [];
  return [...measurementsOf('SQLite', few), growth, fairness, ...postgres];
}
