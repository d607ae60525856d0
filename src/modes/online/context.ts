import type { Commands } from '../../app/commands.ts';
import type { SessionPorts } from '../../game/local-game.ts';
import type { Navigation } from '../../shell/routing/navigation.ts';
import type { Preferences } from '../../storage/preferences.ts';
import type { Profile } from '../../storage/profile.ts';
import type { Messages } from '../../ui/messages.ts';
import type { GameReplica, SeatKey } from './sync/game-replica.ts';
import type { ServerConnection } from './sync/server-connection.ts';

/** What the application gives to online play. */
export interface OnlinePorts extends Pick<SessionPorts, 'host' | 'cues' | 'timer' | 'pace'> {
  readonly profile: Profile;
  readonly navigation: Navigation;
  readonly messages: Messages;
  readonly commands: Commands;
  readonly preferences: Preferences;
}

/** What online play gives to each of its screens. */
export interface PlacePorts extends OnlinePorts {
  readonly link: ServerConnection;
  /** The page's address as a friend can reach it. */
  readonly site: URL;
  /** Stores a seat, unless the device has one at that table already, and follows it. */
  tableFor(key: SeatKey): GameReplica;
  sitAt(table: GameReplica): void;
}
