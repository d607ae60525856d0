// The contract between the shell and a mode: what a mode provides, and the `App` that it is given.

import type { ReadonlySignal } from '@preact/signals-core';
import type { Scenery } from '../game/canvas/scenery.ts';
import type { GameSession, SessionHooks } from '../game/game-session.ts';
import type { GameServices } from '../game/game-source.ts';
import type { HelpPage } from '../game/help/topics.ts';
import type { LocalGame } from '../game/local-game.ts';
import type { ScreenSlots } from '../game/screen-slots.ts';
import type { Outages } from '../platform/outages.ts';
import type { DocumentStore } from '../storage/document-store.ts';
import type { Preferences } from '../storage/preferences.ts';
import type { Profile } from '../storage/profile.ts';
import type { ButtonSpec } from '../ui/controls/button.tsx';
import type { Messages } from '../ui/messages.ts';
import type { CanvasStatus } from './canvas-status.ts';
import type { GameType } from './games/game-types.ts';
import type { Address, ModeAddress } from './routing/address.ts';
import type { Loader } from './routing/loader.ts';
import type { Navigation } from './routing/navigation.ts';
import type { Message } from './sharing/message.ts';
import type { Updates } from './updates.ts';

/** What the menu and the router know about a mode. It is in the first script, so it stays small. */
export interface Mode {
  readonly address?: ModeAddress;
  menuItems?(app: App): MenuItem[];
  /** The page that How to play shows for it on the menu. */
  helpPage?(app: App): HelpPage;
  /** A line for the top of Records. */
  recordsLine?(app: App): string | undefined;
  /** The kinds of game that it stores. */
  readonly gameTypes?: readonly GameType[];
  /** A file with such a name, dropped on any screen, goes to the mode's `openFile`. */
  readonly fileNames?: RegExp;
  /** Called once, as the page starts. */
  start?(app: App): void;
  /** Imports the rest of the mode. */
  readonly load: () => Promise<ModeScreens>;
  /** Set for a mode that is a download of its own, and is fetched only when it is opened. */
  loadingText?(): LoadingText;
}

/** What the module behind `Mode.load` exports. */
export interface ModeScreens {
  /** Opens what one of the mode's addresses asks for. */
  open?(app: App, address: Address): void;
  openFile?(app: App, file: File): void;
  /** Says how one of the mode's stored games is played and shown. */
  setUp?(app: App, game: LocalGame, options: OpenOptions): GameSetup;
}

export interface OpenOptions {
  readonly view?: string | undefined;
  /** The same game was already on screen, as after a change of rules or a review. */
  readonly isReopened?: boolean;
}

export interface GameSetup extends SessionHooks, Partial<ScreenSlots> {
  /** Starts the first activity. By default that is `session.play()`. */
  start?(session: GameSession): void;
  readonly scenery?: Scenery | undefined;
  /** What Share offers besides the replay. By default it is a challenge to sink the same fleet. */
  shareMessage?(): Message | undefined;
  /** The value of `view` in the game's address. */
  view?(session: GameSession): string | undefined;
}

export interface LoadingText extends Readonly<Record<'title' | 'loading' | 'notLoaded', string>> {
  /** Something else to do, if the mode cannot be had. */
  readonly alternative?: ButtonSpec;
}

/** A button on the menu: a large card, a tool under the cards, a line under Friends or Settings, or a game to go back to. */
export type MenuItem = ButtonSpec &
  (
    | { readonly place: 'card'; readonly about: string; readonly picture: string }
    | { readonly place: 'tools' | 'tip' }
    | { readonly place: 'friends' | 'settings'; readonly about: string; readonly section?: Section }
    | ResumeItem
  );

/** A group of lines under Friends. Lower ranks come first, and lines with no section have rank 0. */
interface Section {
  readonly rank: number;
  readonly title?: string;
}

export interface ResumeItem extends ButtonSpec {
  readonly place: 'resume';
  readonly id: string;
  /** Lower ranks come first: 0 for the saved game, 3 for other local games, and 4 for a game not yet begun. */
  readonly rank: number;
  /** Tells it apart from the others. */
  readonly description: string;
  readonly discard?: () => void;
}

/** The services that the shell and the modes share. There is one for the page. */
export interface App extends GameServices {
  readonly modes: readonly Mode[];
  readonly store: DocumentStore;
  readonly profile: Profile;
  readonly preferences: Preferences;
  readonly messages: Messages;
  readonly navigation: Navigation;
  readonly loader: Loader;
  readonly updates: Updates;
  readonly outages: Outages;
  readonly canvas: CanvasStatus;
  /** The player's calendar day, as YYYY-MM-DD. */
  readonly today: ReadonlySignal<string>;
  /** The computer is taking noticeably long. */
  readonly isThinking: ReadonlySignal<boolean>;
  /** Whether a reload would lose a game, because storage has refused it. */
  hasUnstoredWork(): boolean;
  /** Opens an address, as following a link to it would. */
  open(address: Address): void;
}
