import type { Server as HttpServer } from 'node:http';
import { refuse } from '../src/engine/result.ts';
import type { Client, Reply } from './client.ts';
import { createServices } from './create-services.ts';
import { sharedWait } from './fair-queue.ts';
import { FanOut } from './fan-out/fan-out.ts';
import { receiveMessage } from './fan-out/receive-message.ts';
import { RedisPubSub } from './fan-out/redis-pubsub.ts';
import { findOpenGame } from './games/invitation-requests.ts';
import type { OnlineGame } from './games/online-game.ts';
import { causeOf, type Log } from './log.ts';
import { Metrics } from './metrics.ts';
import type { RedisConnection } from './redis-connection.ts';
import { handleRequest } from './request-handler.ts';
import type { Room } from './rooms/room.ts';
import type { Services } from './services.ts';
import type { AnyRequest } from './sockets/parse-request.ts';
import { type SocketServer, serveSockets } from './sockets/socket-server.ts';
import type { Backend } from './store/backend.ts';
import { deleteIdle } from './store/cleanup.ts';
import { FRESH_HEARTBEAT_MS, StoreConnection, StoreUnavailable } from './store/connection.ts';

/**
 * Polls are answered in batches, so that many share each query. They wait 50 ms for each thousand connections, up to a
 * quarter of a second, and on a small server not at all.
 */
const pollWaitMs = (connections: number): number => Math.min(250, 10 * Math.floor(connections / 200));

const CLEANUP_MS = 3_600_000;

export interface OnlineOptions {
  /** The folder for SQLite. Not used if there is a `database`. */
  readonly data: string;
  readonly database?: string | undefined;
  /** For fan-out between many processes, and for limits that they share. */
  readonly redis?: string | undefined;
  readonly proxies: readonly string[];
  /** Games that have been idle for more days than this are deleted. Without it, none are. */
  readonly deleteAfter?: number | undefined;
  /** The origins of push services that are allowed besides the browsers' own. */
  readonly pushServices?: readonly string[];
  readonly log: Log;
}

/** Runs online play on an HTTP server. If the store fails, the server keeps trying to reopen it. */
export class OnlineServer {
  readonly metrics = new Metrics(() => ({
    connections: this.sockets?.connections ?? 0,
    isStoreOpen: !this.failure,
    usesRedis: this.fanOut.usesRedis,
  }));
  private readonly fanOut: FanOut = new FanOut(
    (channels, message) => receiveMessage(this.services, channels, message),
    () => this.sockets?.askAllToPoll(),
    this.metrics,
  );
  private readonly connection: StoreConnection;
  private readonly services: Services;
  private readonly nextPollBatch = sharedWait();
  private sockets: SocketServer | undefined;
  private lastError = '';
  private cleanupTimer: NodeJS.Timeout | undefined;
  private closing: Promise<void> | undefined;

  /** Each driver is loaded only if it is used, because loading is most of a start. */
  static async create(options: OnlineOptions): Promise<OnlineServer> {
    const { redis: url, log } = options;
    return new OnlineServer(
      options,
      url ? new (await import('./redis-connection.ts')).RedisConnection(url, log) : undefined,
    );
  }

  private constructor(
    private readonly options: OnlineOptions,
    private readonly redis: RedisConnection | undefined,
  ) {
    const { log, pushServices: pushOrigins = [] } = options;
    const { metrics, fanOut } = this;
    const onFailure = (): void => metrics.storeFailures.inc();
    const connection = new StoreConnection({ loadBackend: () => this.loadBackend(), onFailure, log });
    this.connection = connection;
    this.services = createServices({ connection, fanOut, redis, pushOrigins, metrics, log });
  }

  /** Why games cannot be stored, or undefined if they can. */
  get failure(): Error | undefined {
    return this.connection.failure;
  }

  /** Resolves after the first attempt to open the store, even if that failed. */
  async start(http: HttpServer): Promise<void> {
    const { database, proxies } = this.options;
    const { broadcaster, visiblePlayers } = this.services;
    const handle = (request: AnyRequest, client: Client): Promise<Reply> => this.handle(request, client);
    this.sockets = serveSockets(http, { handle, proxies, broadcaster, visiblePlayers });
    const redisPubSub = this.redis && new RedisPubSub(this.redis);
    await redisPubSub?.start();
    const postgresPubSub = database
      ? new (await import('./fan-out/postgres-pubsub.ts')).PostgresPubSub(database, this.logError)
      : undefined;
    this.fanOut.start(postgresPubSub, redisPubSub);
    await this.connection.start();
    this.cleanupTimer = setInterval(() => void this.cleanUp(), CLEANUP_MS);
    void this.cleanUp();
  }

  isHealthy(): Promise<boolean> {
    return this.connection.isWritable(FRESH_HEARTBEAT_MS);
  }

  /** The open invitation with a code, for its link's preview. It counts as a guess, and gives nothing past the limit. */
  async findInvitation(code: string, address: string): Promise<OnlineGame | undefined> {
    if (!(await this.services.limits.allows('guess', address))) return undefined;
    // The page must open even while the store is down.
    const game = await findOpenGame(this.services, code).catch(() => undefined);
    return game?.ok ? game.value : undefined;
  }

  /** The room with a code, for its link's preview. A wrong code counts as a guess, and none is answered past the limit. */
  async findRoom(code: string, address: string): Promise<Room | undefined> {
    const { limits, rooms } = this.services;
    if (!(await limits.allows('guess', address))) return undefined;
    const room = await rooms.find(code).catch(() => undefined);
    if (room) await limits.refund('guess', address);
    return room;
  }

  /** A second call returns the same promise. */
  close(): Promise<void> {
    this.closing ??= this.closeAll();
    return this.closing;
  }

  private async closeAll(): Promise<void> {
    clearInterval(this.cleanupTimer);
    await this.sockets?.close();
    this.services.feed.close();
    this.services.notifier.close();
    await Promise.all([this.connection.close(), this.fanOut.close(), this.redis?.close()]);
  }

  private readonly logError = (error: unknown): void => {
    const cause = causeOf(error);
    if (cause !== this.lastError) this.options.log.error({ cause }, 'a connection to the database failed');
    this.lastError = cause;
  };

  private async handle(request: AnyRequest, client: Client): Promise<Reply> {
    if (request.type === 'sync' || request.type === 'watch')
      await this.nextPollBatch(pollWaitMs(this.sockets?.connections ?? 0));
    const startedAt = performance.now();
    const reply = await handleRequest(this.services, request, client).catch((error: unknown): Reply => {
      if (error instanceof StoreUnavailable) return refuse({ code: 'not-stored' });
      // Any other error, such as a damaged row, would happen again if the client resent the request.
      this.options.log.error({ cause: causeOf(error), request: request.type }, 'a request failed');
      return refuse({ code: 'server-error' });
    });
    this.metrics.requestSeconds.observe({ type: request.type }, (performance.now() - startedAt) / 1000);
    if (!reply.ok) this.metrics.refusals.inc({ code: reply.refusal.code });
    return reply;
  }

  /** SQLite's driver is native code. If it cannot load on this computer, that counts as a failed store. */
  private async loadBackend(): Promise<Backend> {
    const { database, data } = this.options;
    return database
      ? (await import('./store/postgres.ts')).postgresBackend(database, this.logError)
      : (await import('./store/sqlite.ts')).sqliteBackend(data);
  }

  private async cleanUp(): Promise<void> {
    // The store's connection has already logged any failure.
    const deleted = await deleteIdle(this.connection, this.options.deleteAfter).catch(() => undefined);
    if (deleted && Object.values(deleted).some(Boolean))
      this.options.log.info(deleted, 'deleted what was idle');
    // A process may have died between the end of a tournament's game and the start of the next.
    const { roomQueries, tournaments } = this.services;
    for (const code of await roomQueries.withTournamentOn().catch(() => [])) await tournaments.settle(code);
  }
}
