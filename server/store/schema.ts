/** The database may be shared with other applications, so every table's name starts with `miniflota_`. */
export interface Schema {
  miniflota_tables: Row;
  miniflota_uptime: UptimeRow;
  miniflota_migrations: { name: string };
}

/** One online game. */
export interface Row {
  code: string;
  version: number;
  /** The day of the last change, by `dayAt`. A finer time would move its index entry with every shot. */
  active_on: number;
  /** 1 once both seats are taken, else 0. */
  is_joined: number;
  state: string;
}

/** The only row of its table. Times are in milliseconds. */
export interface UptimeRow {
  /** The latest heartbeat of any process. Null before the first. */
  beat_at: number | null;
  /** The sum of all outages. */
  downtime: number;
  /** When the latest outage ended. */
  resumed_at: number;
}
