import { setTimeout as delay } from 'node:timers/promises';
import { IDLE_AFTER_MS, PollSchedule } from '../../../src/protocol/poll-schedule.ts';
import { IDLE_POLL_MS, POLL_MS } from '../../../src/protocol/requests.ts';
import { onSqlite } from './deployments.ts';
import type { LoadSeat } from './load-game.ts';
import { LoadGenerator } from './load-generator.ts';

const THINKING_PLAYERS = 10_000;
const SHOTS_BEFORE = 20;
/** Long enough for the notifications of the last shots to be dealt with. */
const SETTLE_MS = 15_000;
/** Three rounds of the server's pings. */
const IDLE_SAMPLE_MS = 135_000;

/** Polls as the page does, from `startMs` on. Resolves with the number of polls once `ms` have passed. */
async function think(
  seat: LoadSeat,
  version: number,
  startMs: number,
  ms: number,
  isActive: boolean,
): Promise<number> {
  const start = performance.now();
  const schedule = new PollSchedule(() => performance.now());
  seat.socket.on('announcement', (broadcast) => schedule.hear(broadcast));
  let polls = 0;
  for (let due = startMs; due < ms; due += POLL_MS) {
    await delay(start + due - performance.now());
    if (isActive) schedule.wake();
    if (!schedule.tick()) continue;
    await seat.poll(version, schedule.isIdle);
    polls += 1;
  }
  return polls;
}

export interface ThinkingCost {
  readonly shareOfCore: number;
  readonly megabytes: number;
  readonly polls: number;
}

/**
 * What one process on SQLite spends on players who have a battle on screen and make no move: once they are idle, and
 * while they are still active. Their polls are spread evenly, which is the worst case for batching.
 */
export async function thinkingCosts(): Promise<{ idle: ThinkingCost; active: ThinkingCost }> {
  const deployment = await onSqlite();
  const load = await LoadGenerator.start(deployment.addresses, false, THINKING_PLAYERS / 2);
  const seats = load.games.flatMap((game) => game.seats.map((seat) => ({ seat, game })));
  const costOf = async (periodMs: number, durationMs: number, isActive: boolean): Promise<ThinkingCost> => {
    const { value, ms, cpuMs, megabytes } = await deployment.during(() =>
      Promise.all(
        seats.map(({ seat, game }, index) =>
          think(seat, game.version, (index / THINKING_PLAYERS) * periodMs, durationMs, isActive),
        ),
      ),
    );
    return { shareOfCore: cpuMs / ms, megabytes, polls: value.reduce((sum, polls) => sum + polls) };
  };
  try {
    await load.playAtFullSpeed(SHOTS_BEFORE);
    const active = await costOf(POLL_MS, IDLE_AFTER_MS, true);
    await delay(SETTLE_MS);
    return { active, idle: await costOf(IDLE_POLL_MS, IDLE_SAMPLE_MS, false) };
  } finally {
    load.close();
    await deployment.remove();
  }
}
