import { Broadcaster } from './fan-out/broadcaster.ts';
import type { FanOut } from './fan-out/fan-out.ts';
import { GameRepository } from './games/cached-repository.ts';
import { GameAnnouncer } from './games/game-announcer.ts';
import { GameUpdates } from './games/game-updates.ts';
import type { Log } from './log.ts';
import type { Metrics } from './metrics.ts';
import { Notifier } from './push/notifier.ts';
import { PushSender } from './push/push-sender.ts';
import { PushServices } from './push/push-services.ts';
import { VisiblePlayers } from './push/visible-players.ts';
import { RateLimiter } from './rate-limits.ts';
import type { RedisConnection } from './redis-connection.ts';
import { RoomFeed } from './rooms/room-feed.ts';
import { RoomPresence } from './rooms/room-presence.ts';
import { RoomRepository } from './rooms/room-repository.ts';
import { TournamentGames } from './rooms/tournament-games.ts';
import type { Services } from './services.ts';
import type { StoreConnection } from './store/connection.ts';
import { DailyQueries } from './store/daily-queries.ts';
import { GameQueries } from './store/game-queries.ts';
import { limitedConnection } from './store/limited-connection.ts';
import { PlayerGameQueries } from './store/player-game-queries.ts';
import { PlayerQueries } from './store/player-queries.ts';
import { PresenceQueries } from './store/presence-queries.ts';
import { PushQueries } from './store/push-queries.ts';
import { RoomQueries } from './store/room-queries.ts';

interface Ports {
  readonly connection: StoreConnection;
  readonly fanOut: FanOut;
  readonly redis: RedisConnection | undefined;
  readonly pushOrigins: readonly string[];
  readonly metrics: Metrics;
  readonly log: Log;
}

export function createServices({ connection, fanOut, redis, pushOrigins, metrics, log }: Ports): Services {
  const gameQueries = new GameQueries(connection);
  const roomQueries = new RoomQueries(connection);
  const limited = limitedConnection(connection);
  const shared = {
    log,
    metrics,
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
    pushServices: new PushServices(pushOrigins),
    limits: new RateLimiter(redis),
    broadcaster: new Broadcaster(fanOut),
    visiblePlayers: new VisiblePlayers(fanOut, redis),
  };
  const announcer = new GameAnnouncer(shared);
  const notifier = new Notifier({ ...shared, sender: new PushSender(shared.pushServices) });
  const onTournamentGameOver = (room: string): void => void tournaments.settle(room);
  const updates = new GameUpdates({ ...shared, announcer, notifier, onTournamentGameOver });
  const tournaments: TournamentGames = new TournamentGames({ ...shared, updates });
  return {
    ...shared,
    announcer,
    notifier,
    updates,
    tournaments,
    feed: new RoomFeed({ ...shared, tournaments }),
  };
}
