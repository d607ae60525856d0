import { randomBytes, randomInt } from 'node:crypto';
import { Kysely } from 'kysely';
import type { ServerClock, Uptime } from '../games/turn-clock.ts';
import { causeOf, type Log } from '../log.ts';
import type { Backend } from './backend.ts';
import { HEARTBEAT_MS, MAX_HEARTBEAT_GAP_MS, writeHeartbeat } from './heartbeat.ts';
import { migrate } from './migrations.ts';
import type { Schema } from './schema.ts';

/**
 * Health checks and claims need a heartbeat at most this old. So even a flood of them causes only four writes
 * a second.
 */
export const FRESH_HEARTBEAT_MS = 250;

/** The database could not be reached or written. The write may still have succeeded. */
export class StoreUnavailable extends Error {}

interface Options {
  /** Called on each attempt to open the store, until it has succeeded once. */
  readonly loadBackend: () => Promise<Backend>;
  readonly onFailure: () => void;
  readonly log: Log;
}

/** How PostgreSQL fails the loser of a race between transactions: a deadlock, or a unique value that was just taken. */
const LOST_RACE = ['40P01', '23505'];
const MAX_ATTEMPTS = 3;

/**
 * Writes and deletes a row as large as a batch of moves. A heartbeat is not proof enough, because it may still
 * fit on a full disk.
 */
async function proveWritable(db: Kysely<Schema>): Promise<void> {
  const row = {
    code: '',
    round: 0,
    number: randomInt(2 ** 31),
    side: 0,
    action: randomBytes(6000).toString('base64'),
  } as const;
  await db.insertInto('miniflota_moves').values(row).execute();
  // This also deletes a row that was left by a process that died in between.
  await db.deleteFrom('miniflota_moves').where('code', '=', '').execute();
}

/**
 * The connection to the database. It counts as open only while writes succeed. After any error it is closed
 * and reopened, because a driver's connection cannot be trusted after a timeout or a lock.
 */
export class StoreConnection {
  /** Why the store is not open, or undefined if it is. */
  failure: Error | undefined = new Error('it has not been opened');
  private uptime: Uptime = { downtime: 0, resumedAt: 0 };
  private backend: Backend | undefined;
  private db: Kysely<Schema> | undefined;
  private pendingHeartbeat: Promise<void> | undefined;
  private lastHeartbeatAt = 0;
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(private readonly options: Options) {}

  get clock(): ServerClock {
    const { downtime, resumedAt } = this.uptime;
    return { downtime, resumedAt, now: Date.now() };
  }

  get kind(): Backend['kind'] | undefined {
    return this.backend?.kind;
  }

  /** Resolves after the first attempt to open the store, even if that failed. */
  async start(): Promise<void> {
    await this.heartbeat();
    if (!this.isClosed) this.timer = setInterval(() => void this.heartbeat(), HEARTBEAT_MS);
  }

  /** Whether a heartbeat was written within `maxAgeMs`. If the last one is too old, this writes a new one. */
  async isWritable(maxAgeMs = MAX_HEARTBEAT_GAP_MS): Promise<boolean> {
    const isOlderThan = (ms: number): boolean =>
      this.db !== undefined && Date.now() - this.lastHeartbeatAt > ms;
    if (isOlderThan(maxAgeMs)) await this.heartbeat();
    // The heartbeat just awaited may have begun before a stall. Only the next one records the stall as downtime.
    if (isOlderThan(maxAgeMs)) await this.heartbeat();
    return this.db !== undefined;
  }

  async query<Value>(run: (db: Kysely<Schema>) => Promise<Value>): Promise<Value> {
    const { db } = this;
    if (!db) throw new StoreUnavailable();
    try {
      return await run(db);
    } catch (error) {
      if (this.db === db) this.fail(db, error);
      throw new StoreUnavailable();
    }
  }

  /** Runs queries that are stored together or not at all. `run` must have no other effect, as it may run again. */
  transaction<Value>(run: (db: Kysely<Schema>) => Promise<Value>): Promise<Value> {
    return this.write((db) => db.transaction().execute(run));
  }

  /** Runs one statement or one transaction, and runs it again if it loses a race with another. */
  write<Value>(run: (db: Kysely<Schema>) => Promise<Value>): Promise<Value> {
    return this.query(async (db) => {
      for (let attempt = 1; ; attempt++) {
        try {
          return await run(db);
        } catch (error) {
          if (!LOST_RACE.includes(Object(error).code) || attempt === MAX_ATTEMPTS) throw error;
        }
      }
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.timer);
    await this.pendingHeartbeat;
    const { db } = this;
    this.db = undefined;
    try {
      await db?.destroy();
    } finally {
      this.backend?.release?.();
    }
  }

  private heartbeat(): Promise<void> {
    this.pendingHeartbeat ??= (this.db ? this.keepOpen() : this.open()).finally(() => {
      this.pendingHeartbeat = undefined;
    });
    return this.pendingHeartbeat;
  }

  private async keepOpen(): Promise<void> {
    await this.query((db) => this.writeHeartbeat(db, false)).catch(() => 'logged by query');
  }

  private async writeHeartbeat(db: Kysely<Schema>, isResuming: boolean): Promise<void> {
    const startedAt = Date.now();
    this.uptime = await writeHeartbeat(db, isResuming);
    this.lastHeartbeatAt = startedAt;
  }

  private async open(): Promise<void> {
    const { loadBackend, log } = this.options;
    let db: Kysely<Schema> | undefined;
    try {
      this.backend ??= await loadBackend();
      db = new Kysely<Schema>({ dialect: this.backend.connect() });
      await migrate(db, this.backend);
      // Each attempt counts as the end of an outage. So while this process cannot store moves, no other
      // process accepts a claim.
      await this.writeHeartbeat(db, true);
      await proveWritable(db);
    } catch (error) {
      this.fail(db, error);
      return;
    }
    [this.db, this.failure] = [db, undefined];
    log.info({ store: this.backend.kind }, 'the store is open');
  }

  private fail(db: Kysely<Schema> | undefined, error: unknown): void {
    const cause = causeOf(error);
    this.options.onFailure();
    if (cause !== (this.failure && causeOf(this.failure)))
      this.options.log.error({ cause }, 'the store failed');
    [this.db, this.failure] = [undefined, error instanceof Error ? error : new Error(cause)];
    void db?.destroy().catch(() => 'already logged');
  }
}
