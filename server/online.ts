import type { Server as HttpServer } from 'node:http';
import { refuse } from '../src/engine/result.ts';
import type { Request } from '../src/protocol/requests.ts';
import { type Caller, Desk, type Reply } from './desk.ts';
import { causeOf, type Log } from './log.ts';
import { serveSockets } from './sockets.ts';
import type { FanOut } from './store/postgres.ts';
import { type Backend, Store } from './store/store.ts';
import { Tables } from './tables.ts';

const REOPEN_MS = 3000;
const SWEEP_MS = 3_600_000;

export interface OnlineOptions {
  /** The folder for SQLite, unless there is a `database`. */
  readonly data: string;
  readonly database?: string | undefined;
  readonly proxies: readonly string[];
  readonly log: Log;
}

/** Online play on an HTTP server. A store that cannot be opened is tried again for as long as it runs. */
export class Online {
  /** Why the store is not open. */
  trouble: string | undefined;
  private store: Store | undefined;
  private desk: Desk | undefined;
  private fanOut: FanOut | undefined;
  private stopSockets: (() => Promise<void>) | undefined;
  private opening: Promise<void> | undefined;
  private chore: NodeJS.Timeout | undefined;
  constructor(private readonly options: OnlineOptions) {}

  /** Resolves after the first try at the store. */
  async start(http: HttpServer): Promise<void> {
    const { database, proxies } = this.options;
    if (database) {
      const { fanOutAt } = await import('./store/postgres.ts');
      this.fanOut = fanOutAt(database, this.noteFault);
    }
    const answer = (request: Request, caller: Caller): Promise<Reply> => this.answer(request, caller);
    this.stopSockets = serveSockets(http, { answer, proxies, adapter: this.fanOut?.adapter });
    this.opening = this.openStore();
    await this.opening;
  }

  async isHealthy(): Promise<boolean> {
    const reading = this.store?.read('');
    return (
      reading?.then(
        () => true,
        () => false,
      ) ?? false
    );
  }

  async close(): Promise<void> {
    await this.opening;
    clearTimeout(this.chore);
    await this.stopSockets?.();
    await Promise.all([this.store?.close(), this.fanOut?.close()]);
  }

  private readonly noteFault = (error: unknown): void => {
    this.options.log.error({ cause: causeOf(error) }, 'the store failed');
  };

  private async answer(request: Request, caller: Caller): Promise<Reply> {
    const reply = await this.desk?.answer(request, caller).catch(this.noteFault);
    return reply ?? refuse({ code: 'not-stored' });
  }

  /** Each driver loads only if it is used, and one that this computer cannot load is just a store that fails. */
  private async backend(): Promise<Backend> {
    const { database, data } = this.options;
    if (database) return (await import('./store/postgres.ts')).postgresAt(database, this.noteFault);
    return (await import('./store/sqlite.ts')).sqliteIn(data);
  }

  private async openStore(): Promise<void> {
    const { log } = this.options;
    try {
      this.store = await Store.open(await this.backend());
    } catch (error) {
      if (this.trouble !== causeOf(error)) log.error({ cause: causeOf(error) }, 'the store cannot be opened');
      this.trouble = causeOf(error);
      this.chore = setTimeout(() => {
        this.opening = this.openStore();
      }, REOPEN_MS);
      return;
    }
    this.trouble = undefined;
    this.desk = new Desk(new Tables(this.store), log);
    log.info({ store: this.store.kind }, 'the store is open');
    await this.sweep();
    this.chore = setInterval(() => void this.sweep(), SWEEP_MS);
  }

  private async sweep(): Promise<void> {
    const deleted = await this.store?.deleteIdle(Date.now()).catch(this.noteFault);
    if (deleted) this.options.log.info({ deleted }, 'deleted idle games');
  }
}
