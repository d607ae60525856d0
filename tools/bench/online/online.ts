import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Kysely } from 'kysely';
import pidusage from 'pidusage';
import { codeFor } from '../../../server/secrets.ts';
import { rowOf } from '../../../server/store/rows.ts';
import type { Schema } from '../../../server/store/schema.ts';
import { sqliteDialect } from '../../../server/store/sqlite.ts';
import { newTable } from '../../../server/table.ts';
import { applyAll, type Move, SIDES } from '../../../src/engine/match/match.ts';
import { expectOk } from '../../../src/engine/result.ts';
import { range } from '../../../src/engine/sea/cells.ts';
import { Cluster, findPostgres } from '../../online/cluster.ts';
import { ServerProcess } from '../../online/server-process.ts';
import { type Figure, quantile } from '../rig.ts';
import { Crowd, FLEET, RULES, WATER } from './crowd.ts';
import { floodDelays } from './flood.ts';

const PACED_SECONDS = 30;
const FLAT_OUT_MOVES = 40;
const RELAY = [process.execPath, '--import', 'tsx', 'tools/bench/online/relay.ts'];

interface Run {
  readonly delayMs: number;
  readonly megabytes: number;
  readonly movesASecond: number;
  readonly cpuMsAMove: number;
}

async function usageOf(servers: readonly ServerProcess[]): Promise<{ cpuMs: number; megabytes: number }> {
  const usages = await Promise.all(servers.map(({ pid }) => pidusage(pid ?? 0)));
  return {
    cpuMs: usages.reduce((sum, { ctime }) => sum + ctime, 0),
    megabytes: Math.max(...usages.map(({ memory }) => memory / 1e6)),
  };
}

/** Paced first, and then flat out in the same games. */
async function measure(servers: readonly ServerProcess[], isRelay = false): Promise<Run> {
  try {
    await Promise.all(servers.map((server) => server.start()));
    const crowd = await Crowd.seat(
      servers.map(({ address }) => address),
      isRelay,
    );
    let megabytes = 0;
    const sampling = setInterval(async () => {
      megabytes = Math.max(megabytes, (await usageOf(servers)).megabytes);
    }, 500);
    // The relay has no news to ask for, and only needs warming up.
    if (isRelay) await crowd.playFlatOut(10);
    const delays = isRelay ? [] : await crowd.playPaced(PACED_SECONDS);
    clearInterval(sampling);
    const [before, start] = [await usageOf(servers), performance.now()];
    const moves = await crowd.playFlatOut(FLAT_OUT_MOVES);
    const [seconds, after] = [(performance.now() - start) / 1000, await usageOf(servers)];
    crowd.leave();
    const cpuMsAMove = (after.cpuMs - before.cpuMs) / moves;
    return { delayMs: quantile(delays, 0.95), megabytes, movesASecond: moves / seconds, cpuMsAMove };
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    pidusage.clear();
  }
}

/** Stores so many games that are 40 shots old. */
async function fill(folder: string, count: number): Promise<void> {
  // A first start makes the tables.
  await (await new ServerProcess(['--data', folder]).start()).stop('SIGTERM');
  const table = newTable('', { hash: '', name: '' }, RULES, false, 0);
  const moves: Move[] = [
    ...SIDES.map((side): Move => ({ side, action: { type: 'place', fleet: FLEET } })),
    ...WATER.slice(0, 20).flatMap((cell) =>
      SIDES.map((side): Move => ({ side, action: { type: 'fire', cells: [cell] } })),
    ),
  ];
  const row = rowOf({ ...table, match: expectOk(applyAll(table.match, moves)) }, Date.now());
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
    await fill(folder, stored);
    return await measure([new ServerProcess(['--data', folder])]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function onPostgres(): Promise<Run> {
  const cluster = await Cluster.create();
  return measure(range(2).map(() => new ServerProcess(['--database', cluster.url]))).finally(() =>
    cluster.remove(),
  );
}

export async function online(): Promise<Figure[]> {
  const relay = await measure([new ServerProcess([], RELAY)], true);
  const [few, many] = [await onSqlite(10_000), await onSqlite(100_000)];
  const shareOf = ({ movesASecond }: Run): number => movesASecond / relay.movesASecond;
  const figuresOf = (store: string, run: Run): Figure[] => [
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
      measured: `${shareOf(run).toFixed(2)}× (${run.movesASecond.toFixed(0)} moves a second against ${relay.movesASecond.toFixed(0)})`,
      target: '0.1× at least',
      isMet: shareOf(run) >= 0.1,
    },
  ];
  const growth = {
    name: 'SQLite: processor time a move, with 10,000 and 100,000 games stored',
    measured: [few, many]
      .map((run) => `${run.cpuMsAMove.toFixed(3)} ms (${run.movesASecond.toFixed(0)} a second)`)
      .join(' and '),
    target: 'within 10%',
    isMet: many.cpuMsAMove <= few.cpuMsAMove * 1.1,
  };
  const flood = await floodDelays();
  const fairness = {
    name: 'SQLite: a move during 100 invitations that are hard to pack, median, 95th percentile and worst',
    measured: `${[quantile(flood, 0.5), quantile(flood, 0.95), Math.max(...flood)].map((ms) => ms.toFixed(1)).join(', ')} ms`,
    target: 'worst 10 ms',
    isMet: Math.max(...flood) <= 10,
  };
  if (!findPostgres()) console.error('PostgreSQL is not installed, so it is left out.');
  const postgres = findPostgres() ? figuresOf('PostgreSQL, two processes', await onPostgres()) : [];
  return [...figuresOf('SQLite', few), growth, fairness, ...postgres];
}
