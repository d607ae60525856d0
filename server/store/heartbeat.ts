// Every process writes a heartbeat each second. A gap between two heartbeats is time in which nobody could move.
import { type Kysely, sql } from 'kysely';
import type { Uptime } from '../games/turn-clock.ts';
import type { Schema } from './schema.ts';

export const HEARTBEAT_MS = 1000;
/** A longer gap between two heartbeats counts as an outage. */
export const MAX_HEARTBEAT_GAP_MS = 2500;

/**
 * The clocks of different hosts may be this far apart. A stored heartbeat that is further in the future means
 * that a clock was set back.
 */
const MAX_SKEW_MS = 60_000;

/** `isResuming` means that the process has just started or reconnected. Any gap then counts as an outage. */
export async function writeHeartbeat(db: Kysely<Schema>, isResuming: boolean): Promise<Uptime> {
  const now = sql<number>`cast(${Date.now()} as double precision)`;
  // This update matches no row. If only the games table is locked, it still waits and fails as a move would.
  await db.updateTable('miniflota_games').set({ version: 0 }).where('code', '=', '').execute();
  const gap = sql<number>`${now} - beat_at`;
  const wasDown = isResuming ? sql`beat_at is not null` : sql`${gap} > ${sql.lit(MAX_HEARTBEAT_GAP_MS)}`;
  return db
    .updateTable('miniflota_uptime')
    .set({
      downtime: sql`case when ${wasDown} and ${gap} > 0 then downtime + ${gap} else downtime end`,
      resumed_at: sql`case when ${wasDown} then ${now} else resumed_at end`,
      beat_at: sql`case when ${gap} between ${sql.lit(-MAX_SKEW_MS)} and 0 then beat_at else ${now} end`,
    })
    .returning(['downtime', 'resumed_at as resumedAt'])
    .executeTakeFirstOrThrow();
}
