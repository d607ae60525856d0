import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import pidusage from 'pidusage';
import { newOnlineGame } from '../../../server/games/online-game.ts';
import { codeFor } from '../../../server/secrets.ts';
import { writeOf } from '../../../server/store/row-mapping.ts';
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
  const seats = SIDES.map((side) => ({ player: null, secretHash: String(side), name: '' }));
  const terms = { seats, rules: RULES, first: 0, isTimed: false, language: null, sitePath: null } as const;
  const game = { ...newOnlineGame('', terms, Date.now()), isJoined: true };
  const moves: Move[] = [
    ...SIDES.map((side): Move => ({ side, action: { type: 'place', fleet: FLEET } })),
    ...WATER.slice(0, 20).flatMap((cell) =>
      SIDES.map((side): Move => ({ side, action: { type: 'fire', cells: [cell] } })),
    ),
  ];
  const rows = writeOf(undefined, { ...game, match: expectOk(applyAll(game.match, moves)) }, Date.now());
  const codes = new Set<string>();
  for (let attempt = 0; codes.size < count; attempt++) codes.add(codeFor('stored', attempt));
  const database = new Kysely<Schema>({ dialect: sqliteDialect(folder) });
  const tables = {
    miniflota_games: [rows.game],
    miniflota_seats: rows.seats,
    miniflota_rounds: rows.rounds,
    miniflota_moves: rows.moves,
  };
  // The rows of one game are copied inside the database, which is much faster than sending each.
  const allCodes = JSON.stringify([...codes].sort());
  for (const [table, copied] of Object.entries(tables)) {
    const columns = Object.keys(copied[0] ?? {}).filter((column) => column !== 'code');
    const values = columns.map((column) => sql`copied.value ->> ${column}`);
    await sql`
      insert into ${sql.table(table)} (code, ${sql.join(columns.map((column) => sql.ref(column)))})
      select codes.value, ${sql.join(values)}
      from json_each(${allCodes}) codes, json_each(${JSON.stringify(copied)}) copied`.execute(database);
  }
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
