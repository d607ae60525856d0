import { findPostgres } from '../../online/postgres-cluster.ts';
import { findProgram } from '../../setup/programs.ts';
import { type Measurement, quantile } from '../harness.ts';
import { compare, type Figures } from './compare.ts';
import { onPostgres, onSqlite, relay } from './deployments.ts';
import { floodDelays } from './invitation-flood.ts';
import { thinkingCosts } from './thinking.ts';

function loadMeasurements(
  name: string,
  run: Figures,
  baseline: Figures,
  minShare: number,
  maxDelayMs: number,
): Measurement[] {
  const share = run.movesPerSecond / baseline.movesPerSecond;
  return [
    {
      name: `${name}: flat out, against the relay`,
      measured: `${share.toFixed(2)}× (${run.movesPerSecond.toFixed(0)} moves a second against ${baseline.movesPerSecond.toFixed(0)})`,
      target: `${minShare}×`,
      isMet: share >= minShare,
    },
    {
      name: `${name}: a move reaches the opponent, 95th percentile`,
      measured: `${run.delayMs.toFixed(1)} ms`,
      target: `${maxDelayMs.toFixed(0)} ms`,
      isMet: run.delayMs <= maxDelayMs,
    },
    {
      name: `${name}: memory of a process`,
      measured: `${run.megabytes.toFixed(0)} MB`,
      target: '300 MB',
      isMet: run.megabytes < 300,
    },
  ];
}

function growth(name: string, before: number, after: number, maxPercent: number): Measurement {
  const percent = 100 * (after / before - 1);
  return {
    name,
    measured: `${percent < 0 ? '' : '+'}${percent.toFixed(0)}% (${after.toFixed(3)} ms against ${before.toFixed(3)})`,
    target: `+${maxPercent}%`,
    isMet: percent <= maxPercent,
  };
}

export async function measureSqlite(): Promise<{ measurements: Measurement[]; delayMs: number }> {
  const { bare, few, many } = await compare({ few: onSqlite, many: () => onSqlite(1_000_000), bare: relay });
  const stored = 'with 1,000,000 games stored against 10,000';
  return {
    delayMs: few.delayMs,
    measurements: [
      ...loadMeasurements('SQLite', few, bare, 0.5, 100),
      growth(`SQLite: time a move, ${stored}`, 1000 / few.movesPerSecond, 1000 / many.movesPerSecond, 10),
      growth(`SQLite: processor time a move, ${stored}`, few.cpuMsPerMove, many.cpuMsPerMove, 10),
    ],
  };
}

export async function measurePostgres(hasRedis: boolean, sqliteDelayMs: number): Promise<Measurement[]> {
  const { two, four, bare } = await compare({
    two: () => onPostgres(2, hasRedis),
    four: () => onPostgres(4, hasRedis),
    bare: relay,
  });
  const name = hasRedis ? 'PostgreSQL and Redis' : 'PostgreSQL alone';
  return [
    ...loadMeasurements(`${name}, two processes`, two, bare, 0.35, Math.max(20, 3 * sqliteDelayMs)),
    growth(
      `${name}: processor time a move, four processes against two`,
      two.cpuMsPerMove,
      four.cpuMsPerMove,
      15,
    ),
  ];
}

export async function measureThinking(): Promise<Measurement[]> {
  const { idle, active } = await thinkingCosts();
  const megabytes = Math.max(idle.megabytes, active.megabytes);
  const [idleCost, activeCost] = [idle, active].map(
    ({ shareOfCore, polls }) => `${(100 * shareOfCore).toFixed(1)}% (${polls} polls)`,
  );
  return [
    {
      name: '10,000 players who are thinking: share of a core',
      measured: `${idleCost}; in the 30 s after a move, ${activeCost}`,
      target: '5%',
      isMet: idle.shareOfCore < 0.05,
    },
    {
      name: '10,000 players who are thinking: memory',
      measured: `${megabytes.toFixed(0)} MB`,
      target: '600 MB',
      isMet: megabytes < 600,
    },
  ];
}

async function measureFlood(): Promise<Measurement> {
  const flood = await floodDelays();
  return {
    name: 'SQLite: a move during 100 invitations that are hard to pack, median, 95th percentile and worst',
    measured: `${[quantile(flood, 0.5), quantile(flood, 0.95), Math.max(...flood)].map((ms) => ms.toFixed(1)).join(', ')} ms`,
    target: 'worst 10 ms',
    isMet: Math.max(...flood) <= 10,
  };
}

export async function measureOnline(): Promise<Measurement[]> {
  const flood = await measureFlood();
  const { measurements, delayMs } = await measureSqlite();
  if (findPostgres() && findProgram('redis-server'))
    for (const hasRedis of [true, false]) measurements.push(...(await measurePostgres(hasRedis, delayMs)));
  else console.error('PostgreSQL or Redis is not installed, so both are left out.');
  return [...measurements, ...(await measureThinking()), flood];
}
