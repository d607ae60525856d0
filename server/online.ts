import type { Server as HttpServer } from 'node:http';
import { refuse } from '../src/engine/result.ts';
import type { Request } from '../src/protocol/requests.ts';
import { deleteIdle } from './cleanup.ts';
import { type Caller, Desk, type Reply } from './desk.ts';
import { causeOf, type Log } from './log.ts';
import { type Sockets, serveSockets } from './sockets.ts';
import type { Backend } from './store/backend.ts';
import { RECENT_MS, StoreConnection, StoreUnavailable } from './store/connection.ts';
import { Store } from './store/store.ts';
import { Tables } from './tables.ts';

const CLEANUP_MS = 3_600_000;

export interface OnlineOptions {
  /** The folder for SQLite, unless there is a `database`. */
  readonly data: string;
  readonly database?: string | undefined;
  readonly proxies: readonly string[];
  /** Games that have been idle for more days than this are deleted. Without it, none are. */
  readonly deleteAfter?: number | undefined;
  readonly log: Log;
}

/** Online play on an HTTP server. A store that fails is opened again, for as long as it runs. */
export class Online {
  private readonly connection: StoreConnection;
  private readonly store: Store;
  private readonly desk: Desk;
  private sockets: Sockets | undefined;
  private lastFault = '';
  private cleaning: NodeJS.Timeout | undefined;
  private closing: Promise<void> | undefined;

  constructor(private readonly options: OnlineOptions) {
    const { log } = options;
    this.connection = new StoreConnection({
      loadBackend: () => this.loadBackend(),
      log,
    });
    this.store = new Store(this.connection);
    this.desk = new Desk(new Tables(this.store), this.connection, log);
  }

  /** Why games cannot be stored. */
  get failure(): Error | undefined {
    return this.connection.failure;
  }

  /** Resolves after the first try at the store. */
  async start(http: HttpServer): Promise<void> {
    const answer = (request: Request, caller: Caller): Promise<Reply> => this.answer(request, caller);
    this.sockets = serveSockets(http, { answer, proxies: this.options.proxies });
    await this.connection.start();
    this.cleaning = setInterval(() => void this.cleanUp(), CLEANUP_MS);
    void this.cleanUp();
  }

  isHealthy(): Promise<boolean> {
    return this.connection.isWritable(RECENT_MS);
  }

  /** Calling it again waits for the same closing. */
  close(): Promise<void> {
    this.closing ??= this.closeAll();
    return this.closing;
  }

  private async closeAll(): Promise<void> {
    clearInterval(this.cleaning);
    await this.sockets?.close();
    await Promise.all([this.connection.close(), this.sockets?.announcer.fanOut?.close()]);
  }

  private readonly logFault = (error: unknown): void => {
    const cause = causeOf(error);
    if (cause !== this.lastFault) this.options.log.error({ cause }, 'a connection to the database failed');
    this.lastFault = cause;
  };

  private async answer(request: Request, caller: Caller): Promise<Reply> {
    try {
      return await this.desk.answer(request, caller);
    } catch (error) {
      if (error instanceof StoreUnavailable) return refuse({ code: 'not-stored' });
      // Such as a damaged row. Sending the request again would not help.
      this.options.log.error({ cause: causeOf(error), request: request.type }, 'a request failed');
      return refuse({ code: 'server-error' });
    }
  }

  /** Each driver loads only if it is used, and one that this computer cannot load is just a store that fails. */
  private async loadBackend(): Promise<Backend> {
    const { database, data } = this.options;
    if (!database) return (await import('./store/sqlite.ts')).sqliteIn(data);
    const [{ postgresAt }, { FanOut }] = await Promise.all([
      import('./store/postgres.ts'),
      import('./fan-out.ts'),
    ]);
    const announcer = this.sockets?.announcer;
    if (announcer) announcer.fanOut = new FanOut(database, (text) => announcer.receive(text), this.logFault);
    return postgresAt(database, this.logFault);
  }

  private async cleanUp(): Promise<void> {
    // The connection has logged any failure.
    const deleted = await deleteIdle(this.store, this.options.deleteAfter).catch(() => 0);
    if (deleted) this.options.log.info({ deleted }, 'deleted idle tables');
  }
}
