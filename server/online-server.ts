import type { Server as HttpServer } from 'node:http';
import { refuse } from '../src/engine/result.ts';
import type { Announcer, Client, Reply } from './client.ts';
import { GameRepository } from './games/cached-repository.ts';
import { GameUpdates } from './games/game-updates.ts';
import { findOpenGame } from './games/invitation-requests.ts';
import type { OnlineGame } from './games/online-game.ts';
import { causeOf, type Log } from './log.ts';
import { Notifier } from './push/notifier.ts';
import { PushSender } from './push/push-sender.ts';
import { PushServices } from './push/push-services.ts';
import { VisiblePlayers } from './push/visible-players.ts';
import { RateLimiter } from './rate-limits.ts';
import { handleRequest } from './request-handler.ts';
import type { Room } from './rooms/room.ts';
import { RoomFeed } from './rooms/room-feed.ts';
import { RoomPresence } from './rooms/room-presence.ts';
import { RoomRepository } from './rooms/room-repository.ts';
import { TournamentGames } from './rooms/tournament-games.ts';
import type { Services } from './services.ts';
import type { AnyRequest } from './sockets/parse-request.ts';
import { type SocketServer, serveSockets } from './sockets/socket-server.ts';
import type { Backend } from './store/backend.ts';
import { deleteIdle } from './store/cleanup.ts';
import { FRESH_HEARTBEAT_MS, StoreConnection, StoreUnavailable } from './store/connection.ts';
import { DailyQueries } from './store/daily-queries.ts';
import { GameQueries } from './store/game-queries.ts';
import { limitedConnection } from './store/limited-connection.ts';
import { PlayerGameQueries } from './store/player-game-queries.ts';
import { PlayerQueries } from './store/player-queries.ts';
import { PresenceQueries } from './store/presence-queries.ts';
import { PushQueries } from './store/push-queries.ts';
import { RoomQueries } from './store/room-queries.ts';

const CLEANUP_MS = 3_600_000;

export interface OnlineOptions {
  /** The folder for SQLite. Not used if there is a `database`. */
  readonly data: string;
  readonly database?: string | undefined;
  readonly proxies: readonly string[];
  /** Games that have been idle for more days than this are deleted. Without it, none are. */
  readonly deleteAfter?: number | undefined;
  /** The origins of push services that are allowed besides the browsers' own. */
  readonly pushServices?: readonly string[];
  readonly log: Log;
}

/** Runs online play on an HTTP server. If the store fails, the server keeps trying to reopen it. */
export class OnlineServer {
  private readonly connection: StoreConnection;
  private readonly visiblePlayers = new VisiblePlayers();
  private readonly notifier: Notifier;
  private readonly services: Services;
  private sockets: SocketServer | undefined;
  private lastError = '';
  private cleanupTimer: NodeJS.Timeout | undefined;
  private closing: Promise<void> | undefined;

  constructor(private readonly options: OnlineOptions) {
    const { log } = options;
    const connection = new StoreConnection({ loadBackend: () => this.loadBackend(), log });
    const gameQueries = new GameQueries(connection);
    const roomQueries = new RoomQueries(connection);
    const limited = limitedConnection(connection);
    const shared = {
      log,
      connection,
      gameQueries,
      games: new GameRepository(gameQueries),
      players: new PlayerQueries(limited),
      playerGames: new PlayerGameQueries(limited),
      roomQueries,
      rooms: new RoomRepository(roomQueries),
      presence: new RoomPresence(new PresenceQueries(connection), connection),
      dailies: new DailyQueries(limited),
      push: new PushQueries(limited),
      pushServices: new PushServices(options.pushServices ?? []),
      limits: new RateLimiter(),
    };
    const sender = new PushSender(shared.pushServices);
    this.connection = connection;
    this.notifier = new Notifier({ ...shared, sender, visiblePlayers: this.visiblePlayers });
    const updates = new GameUpdates(
      shared.games,
      connection,
      this.notifier,
      log,
      (room) => void tournaments.settle(room),
    );
    const announcer: Announcer = {
      announce: (channels, announcement) =>
        this.sockets?.broadcaster.send({ tab: '', channels, announcement }),
    };
    const tournaments: TournamentGames = new TournamentGames({ ...shared, updates, announcer });
    this.services = { ...shared, updates, tournaments, feed: new RoomFeed({ ...shared, tournaments }) };
  }

  /** Why games cannot be stored, or undefined if they can. */
  get failure(): Error | undefined {
    return this.connection.failure;
  }

  /** Resolves after the first attempt to open the store, even if that failed. */
  async start(http: HttpServer): Promise<void> {
    const handle = (request: AnyRequest, client: Client): Promise<Reply> => this.handle(request, client);
    this.sockets = serveSockets(http, {
      handle,
      proxies: this.options.proxies,
      visiblePlayers: this.visiblePlayers,
    });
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
    this.notifier.close();
    await Promise.all([this.connection.close(), this.sockets?.broadcaster.pubSub?.close()]);
  }

  private readonly logError = (error: unknown): void => {
    const cause = causeOf(error);
    if (cause !== this.lastError) this.options.log.error({ cause }, 'a connection to the database failed');
    this.lastError = cause;
  };

  private async handle(request: AnyRequest, client: Client): Promise<Reply> {
    try {
      return await handleRequest(this.services, request, client);
    } catch (error) {
      if (error instanceof StoreUnavailable) return refuse({ code: 'not-stored' });
      // Any other error, such as a damaged row, would happen again if the client resent the request.
      this.options.log.error({ cause: causeOf(error), request: request.type }, 'a request failed');
      return refuse({ code: 'server-error' });
    }
  }

  /** Loads only the driver in use. A driver that cannot load on this computer counts as a failed store. */
  private async loadBackend(): Promise<Backend> {
    const { database, data } = this.options;
    if (!database) return (await import('./store/sqlite.ts')).sqliteBackend(data);
    const [{ postgresBackend }, { PostgresPubSub }] = await Promise.all([
      import('./store/postgres.ts'),
      import('./sockets/postgres-pubsub.ts'),
    ]);
    const broadcaster = this.sockets?.broadcaster;
    if (broadcaster)
      broadcaster.pubSub = new PostgresPubSub(database, (text) => broadcaster.receive(text), this.logError);
    return postgresBackend(database, this.logError);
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
