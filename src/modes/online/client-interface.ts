import type { ReadonlySignal } from '@preact/signals-core';
import type { App } from '../../shell/mode.ts';
import type { LocalPlayer } from './player/local-player.ts';
import type { PushSubscriber } from './push/push-subscriber.ts';
import type { GameReplica, SeatKey } from './sync/game-replica.ts';
import type { ServerConnection } from './sync/server-connection.ts';
import type { WatchedGames } from './sync/watched-games.ts';

export interface OnlineContext {
  readonly app: App;
  readonly server: ServerConnection;
  readonly player: LocalPlayer;
  readonly push: PushSubscriber;
  readonly games: WatchedGames;
  readonly isVisible: ReadonlySignal<boolean>;
  /** The page's address as a friend can reach it. */
  readonly site: URL;
  /** Stores a seat, unless the device already has one in that game, and starts to watch the game. */
  replicaFor(key: SeatKey): GameReplica;
  showGame(replica: GameReplica, options?: { readonly invites: boolean }): void;
}
