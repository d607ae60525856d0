import type { Broadcaster } from './fan-out/broadcaster.ts';
import type { GameRepository } from './games/cached-repository.ts';
import type { GameAnnouncer } from './games/game-announcer.ts';
import type { GameUpdates } from './games/game-updates.ts';
import type { Log } from './log.ts';
import type { Metrics } from './metrics.ts';
import type { Notifier } from './push/notifier.ts';
import type { PushServices } from './push/push-services.ts';
import type { VisiblePlayers } from './push/visible-players.ts';
import type { RateLimiter } from './rate-limits.ts';
import type { RoomFeed } from './rooms/room-feed.ts';
import type { RoomPresence } from './rooms/room-presence.ts';
import type { RoomRepository } from './rooms/room-repository.ts';
import type { TournamentGames } from './rooms/tournament-games.ts';
import type { StoreConnection } from './store/connection.ts';
import type { DailyQueries } from './store/daily-queries.ts';
import type { GameQueries } from './store/game-queries.ts';
import type { PlayerGameQueries } from './store/player-game-queries.ts';
import type { PlayerQueries } from './store/player-queries.ts';
import type { PushQueries } from './store/push-queries.ts';
import type { RoomQueries } from './store/room-queries.ts';

/** What the handlers of requests share. There is one for the process. */
export interface Services {
  readonly connection: StoreConnection;
  readonly gameQueries: GameQueries;
  readonly games: GameRepository;
  readonly updates: GameUpdates;
  readonly players: PlayerQueries;
  readonly playerGames: PlayerGameQueries;
  readonly roomQueries: RoomQueries;
  readonly rooms: RoomRepository;
  readonly presence: RoomPresence;
  readonly feed: RoomFeed;
  readonly tournaments: TournamentGames;
  readonly dailies: DailyQueries;
  readonly push: PushQueries;
  readonly pushServices: PushServices;
  readonly limits: RateLimiter;
  readonly announcer: GameAnnouncer;
  readonly notifier: Notifier;
  readonly visiblePlayers: VisiblePlayers;
  readonly broadcaster: Broadcaster;
  readonly metrics: Metrics;
  readonly log: Log;
}
