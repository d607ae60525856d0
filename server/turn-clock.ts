// A turn is timed in uptime: the wall clock less all downtime. So an outage counts against nobody.
import { TURN_MS } from '../src/protocol/requests.ts';

/** After an outage nobody can be claimed for this long, so that a page can reconnect and send the shot that waits. */
export const GRACE_MS = 15_000;

export interface Uptime {
  /** The sum of all outages, in milliseconds. */
  readonly downtime: number;
  /** When the latest outage ended. */
  readonly resumedAt: number;
}

export interface Clock extends Uptime {
  readonly now: number;
}

/** The deadline to store for a turn that starts now. */
export function deadlineFrom({ now, downtime }: Clock): number {
  return now - downtime + TURN_MS;
}

/** A stored deadline by the wall clock. Each outage moves it later. */
export function wallTimeOf(deadline: number, { downtime, resumedAt }: Uptime): number {
  return Math.max(deadline + downtime, resumedAt + GRACE_MS);
}
