import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Cues } from '../game/cues.ts';
import { Session, type SessionPorts } from '../game/local-game.ts';
import { Replay } from '../game/replay/replay.ts';
import { Review } from '../game/review/review.ts';
import { modeOf } from '../modes/index.ts';
import { timer } from '../platform/browser.ts';
import type { CanvasStatus } from '../shell/canvas-status.ts';
import type { Launcher } from '../shell/games/launcher.ts';
import { SavedSlot } from '../shell/games/saved-slot.ts';
import type { Navigation } from '../shell/routing/navigation.ts';
import { Files } from '../shell/settings/import-export.tsx';
import { leadSide } from '../storage/games/game.ts';
import type { Preferences } from '../storage/preferences.ts';
import type { Profile } from '../storage/profile.ts';
import type { Messages } from '../ui/messages.ts';
import { AdmiralsMemory } from './admirals-memory.ts';
import { Commands } from './commands.ts';
import { type OpenGame, watchOpenGame } from './open-game.ts';
import { type RecordBook, recordBookOf } from './record-book.ts';

interface Ports {
  readonly profile: Profile;
  readonly navigation: Navigation;
  readonly launcher: Launcher;
  readonly messages: Messages;
  readonly preferences: Preferences;
  readonly picture: CanvasStatus;
  readonly cues: Cues;
}

/** What the page is given for all that lies beyond the menu. */
export interface GameParts {
  readonly openGame: ReadonlySignal<OpenGame | null>;
  readonly recordBook: ReadonlySignal<RecordBook>;
  readonly files: Files;
  readonly admiralsMemory: AdmiralsMemory;
}

interface Assembled {
  readonly parts: GameParts;
  /** For online play, whose sessions are its own. */
  readonly sessionPorts: SessionPorts;
  readonly commands: Commands;
}

/** Makes the parts that play, show and keep a game, and joins them to those of the menu. */
export function assembleGames(ports: Ports): Assembled {
  const { profile, navigation, launcher, messages, preferences, picture, cues } = ports;
  const { games } = profile;
  const sessionPorts: SessionPorts = {
    host: launcher,
    cues,
    timer,
    pace: () => preferences.pace,
    reducesMotion: () => preferences.reducesMotion.peek(),
    keep: (next, before) => games.keep(next, before),
  };
  navigation.equip({
    play: (game, isAtHand) => new Session(game, modeOf(game), sessionPorts, isAtHand),
    watch(game, link, isSeen) {
      const whenWatchable = (): Promise<void> => picture.whenSettled();
      const film = new Replay(game.match, game.par ?? 0, { cues, timer, whenWatchable });
      if (!isSeen) void film.play();
      return { game, link, side: 0, activity: signal(film), close: () => film.skip() };
    },
    review(game, leave) {
      const review = new Review(game.match, launcher.analyse, leadSide(game));
      return { game, leave, side: 0, activity: signal(review), close: () => review.close() };
    },
  });
  const slot = new SavedSlot(games, navigation, messages);
  const commands = new Commands({ navigation, host: launcher, slot, messages, cues });
  const parts = {
    openGame: watchOpenGame(navigation, commands, launcher),
    recordBook: recordBookOf(profile, launcher),
    files: new Files({ profile, navigation, launcher, slot, messages }),
    admiralsMemory: new AdmiralsMemory(profile, launcher.analyse),
  };
  return { parts, sessionPorts, commands };
}
