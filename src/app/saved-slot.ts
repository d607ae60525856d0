import { describeGame } from '../modes/describe.ts';
import type { Game } from '../profile/game.ts';
import type { Games } from '../profile/games.ts';
import type { Messages } from './messages.ts';
import type { Navigation } from './navigation.ts';

/** The one saved game. */
export class SavedSlot {
  constructor(
    private readonly games: Games,
    private readonly navigation: Navigation,
    private readonly messages: Messages,
  ) {}

  /** Saves a game and leaves for the menu with the `news`. It asks before it replaces another. */
  put(game: Game, news: string, onRefused: () => void): void {
    const { games, navigation, messages } = this;
    const onYes = (): void => {
      if (navigation.catchUp()) return;
      if (games.save(game)) {
        navigation.toMenu();
        messages.tell(news);
      } else {
        onRefused();
      }
    };
    const saved = games.saved.value;
    if (!saved || saved.id === game.id) onYes();
    else messages.ask({ about: 'replaceSaved', detail: describeGame(saved), onYes });
  }
}
