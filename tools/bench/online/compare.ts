import { range } from '../../../src/engine/board/cells.ts';
import { quantile } from '../harness.ts';
import type { Deployment } from './deployments.ts';
import { LoadGenerator } from './load-generator.ts';

const WARM_UP_SECONDS = 5;
const PACED_SECONDS = 30;
const BURSTS = 4;
const MOVES_A_BURST = 30;

export interface Figures {
  /** The 95th percentile at one move a second in each game. */
  readonly delayMs: number;
  readonly megabytes: number;
  readonly movesPerSecond: number;
  readonly cpuMsPerMove: number;
}

type PacedFigures = Pick<Figures, 'delayMs' | 'megabytes'>;

interface Run {
  readonly name: string;
  readonly deployment: Deployment;
  readonly load: LoadGenerator;
  readonly paced: PacedFigures;
  moves: number;
  ms: number;
  cpuMs: number;
}

async function playPaced(deployment: Deployment, load: LoadGenerator): Promise<PacedFigures> {
  // The relay only needs warming up.
  if (deployment.isRelay)
    return load.playAtFullSpeed(MOVES_A_BURST).then(() => ({ delayMs: 0, megabytes: 0 }));
  await load.playPaced(WARM_UP_SECONDS);
  const { value, megabytes } = await deployment.during(() => load.playPaced(PACED_SECONDS));
  return { delayMs: quantile(value, 0.95), megabytes };
}

/**
 * Loads each deployment at one move a second, and then at full speed in the same games. They take turns at full speed,
 * because a shared machine's own speed drifts by more than the differences between them.
 */
export async function compare<Name extends string>(
  starters: Record<Name, () => Promise<Deployment>>,
): Promise<Record<Name, Figures>> {
  const cleanUps: (() => unknown)[] = [];
  try {
    const runs: Run[] = [];
    // All are started first, because filling a store blocks this process, whose sockets would time out.
    const deployments = new Map<string, Deployment>();
    for (const [name, start] of Object.entries<() => Promise<Deployment>>(starters)) {
      const deployment = await start();
      cleanUps.push(() => deployment.remove());
      deployments.set(name, deployment);
    }
    for (const [name, deployment] of deployments) {
      const load = await LoadGenerator.start(deployment.addresses, deployment.isRelay);
      cleanUps.push(() => load.close());
      runs.push({
        name,
        deployment,
        load,
        paced: await playPaced(deployment, load),
        moves: 0,
        ms: 0,
        cpuMs: 0,
      });
    }
    for (const run of range(BURSTS).flatMap(() => runs)) {
      const { value, ms, cpuMs } = await run.deployment.during(() => run.load.playAtFullSpeed(MOVES_A_BURST));
      Object.assign(run, { moves: run.moves + value, ms: run.ms + ms, cpuMs: run.cpuMs + cpuMs });
    }
    const figures = runs.map(({ name, paced, moves, ms, cpuMs }) => [
      name,
      { ...paced, movesPerSecond: (1000 * moves) / ms, cpuMsPerMove: cpuMs / moves },
    ]);
    return Object.fromEntries(figures);
  } finally {
    for (const cleanUp of cleanUps.toReversed()) await cleanUp();
  }
}
