// Every process writes a heartbeat each second. A gap between two heartbeats is time in which nobody could move.
import { type Kysely, sql } from 'kysely';
import type { Uptime } from '../turn-clock.ts';
import type { Schema } from './schema.ts';

export const HEARTBEAT_MS = 1000;
/** A heartbeat that comes later than this ends an outage. */
export const LONGEST_GAP_MS = 2500;

/** `isResuming` is for a process that has just started or reconnected, which ends an outage however short. */
export async function writeHeartbeat(db: Kysely<Schema>, isResuming: boolean): Promise<Uptime> {
  const now = sql<number>`cast(${Date.now()} as double precision)`;
  const wasDown = sql<boolean>`${now} - beat_at > ${sql.lit(isResuming ? 0 : LONGEST_GAP_MS)}`;
  return db
    .updateTable('miniflota_uptime')
    .set({
      downtime: sql`case when ${wasDown} then downtime + ${now} - beat_at else downtime end`,
      resumed_at: sql`case when ${wasDown} then ${now} else resumed_at end`,
      beat_at: now,
    })
    .returning(['downtime', 'resumed_at as resumedAt'])
    .executeTakeFirstOrThrow();
}
