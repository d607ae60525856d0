import type { Profile } from '../../profile/profile.ts';
import type { Commands } from '../commands.ts';
import type { Messages } from '../messages.ts';
import type { Navigation } from '../navigation.ts';
import type { Preferences } from '../preferences.ts';
import type { SessionPorts } from '../session.ts';
import type { Link } from './link.ts';
import type { SeatKey, TableCopy } from './table-copy.ts';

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
  readonly link: Link;
  /** The page's address as a friend can reach it. */
  readonly site: URL;
  /** Stores a seat, unless the device has one at that table already, and follows it. */
  tableFor(key: SeatKey): TableCopy;
  sitAt(table: TableCopy): void;
}
