import { randomBytes } from 'node:crypto';
import { Kysely } from 'kysely';
import { causeOf, type Log } from '../log.ts';
import type { Clock, Uptime } from '../turn-clock.ts';
import type { Backend } from './backend.ts';
import { migrate } from './migrations.ts';
import type { Schema } from './schema.ts';
import { HEARTBEAT_MS, LONGEST_GAP_MS, writeHeartbeat } from './uptime.ts';

/** Health checks and claims need a heartbeat at most this old. So a flood of them causes four writes a second. */
export const RECENT_MS = 250;

/** The database could not be reached or written. A write may have been made all the same. */
export class StoreUnavailable extends Error {}

interface Options {
  /** Called until it succeeds, and then no more. */
  readonly loadBackend: () => Promise<Backend>;
  readonly log: Log;
}

/** Writes and deletes a row as large as a long game's. On a full disk, a heartbeat may still fit where that does not. */
async function proveWritable(db: Kysely<Schema>): Promise<void> {
  const [code, state] = [randomBytes(8).toString('hex'), randomBytes(6000).toString('base64')];
  // If the process dies in between, the row is deleted later as an old invitation.
  await db
    .insertInto('miniflota_tables')
    .values({ code, version: 0, active_on: 0, is_joined: 0, state })
    .execute();
  await db.deleteFrom('miniflota_tables').where('code', '=', code).execute();
}

/**
 * The connection to the database. It counts as open only while writes succeed. After any error it is
 * closed and opened anew, because a driver's connection that has timed out or met a lock cannot be trusted.
 */
export class StoreConnection {
  /** Why it is not open. */
  failure: Error | undefined = new Error('it has not been opened');
  private uptime: Uptime = { downtime: 0, resumedAt: 0 };
  private backend: Backend | undefined;
  private db: Kysely<Schema> | undefined;
  private beating: Promise<void> | undefined;
  private beatAt = 0;
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(private readonly options: Options) {}

  get clock(): Clock {
    return { ...this.uptime, now: Date.now() };
  }

  /** Resolves after the first try. */
  async start(): Promise<void> {
    await this.beat();
    if (!this.isClosed) this.timer = setInterval(() => void this.beat(), HEARTBEAT_MS);
  }

  /** Whether a heartbeat has been written within `maxAgeMs`. It writes one if that is what it takes. */
  async isWritable(maxAgeMs = LONGEST_GAP_MS): Promise<boolean> {
    const isOlderThan = (ms: number): boolean => this.db !== undefined && Date.now() - this.beatAt > ms;
    if (isOlderThan(maxAgeMs)) await this.beat();
    // That may have been a heartbeat from before a stall. Only the next one records the stall as downtime.
    if (isOlderThan(maxAgeMs)) await this.beat();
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

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.timer);
    await this.beating;
    const { db } = this;
    this.db = undefined;
    try {
      await db?.destroy();
    } finally {
      this.backend?.release?.();
    }
  }

  private beat(): Promise<void> {
    this.beating ??= (this.db ? this.keepOpen() : this.open()).finally(() => {
      this.beating = undefined;
    });
    return this.beating;
  }

  private async keepOpen(): Promise<void> {
    await this.query((db) => this.writeHeartbeat(db, false)).catch(() => 'it is closed now');
  }

  private async writeHeartbeat(db: Kysely<Schema>, isResuming: boolean): Promise<void> {
    const startedAt = Date.now();
    this.uptime = await writeHeartbeat(db, isResuming);
    this.beatAt = startedAt;
  }

  private async open(): Promise<void> {
    const { loadBackend, log } = this.options;
    let db: Kysely<Schema> | undefined;
    try {
      this.backend ??= await loadBackend();
      db = new Kysely<Schema>({ dialect: this.backend.connect() });
      await migrate(db, this.backend);
      // Each try counts as the end of an outage. So while this process cannot store moves, no other accepts a claim.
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
    if (cause !== (this.failure && causeOf(this.failure)))
      this.options.log.error({ cause }, 'the store failed');
    [this.db, this.failure] = [undefined, error instanceof Error ? error : new Error(cause)];
    void db?.destroy().catch(() => 'the same fault again');
  }
}
