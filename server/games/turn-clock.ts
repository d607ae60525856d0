// Turns are timed in uptime, which is the wall clock minus all downtime. So an outage costs no player any time.
import { TURN_MS } from '../../src/protocol/requests.ts';

/**
 * No claim is accepted for this long after an outage, so that a page can reconnect and send its queued shot.
 */
export const GRACE_MS = 15_000;

export interface Uptime {
  /** The sum of all outages, in milliseconds. */
  readonly downtime: number;
  /** When the latest outage ended. */
  readonly resumedAt: number;
}

export interface ServerClock extends Uptime {
  readonly now: number;
}

export function uptimeOf({ now, downtime }: ServerClock): number {
  return now - downtime;
}

/** The deadline to store for a turn that starts now. */
export function deadlineFrom(clock: ServerClock): number {
  return uptimeOf(clock) + TURN_MS;
}

/** Converts a stored deadline to wall-clock time. Each outage moves the result later. */
export function wallTimeOf(deadline: number, { downtime, resumedAt }: Uptime): number {
  return Math.max(deadline + downtime, resumedAt + GRACE_MS);
}
