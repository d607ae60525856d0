import type { Game } from '../../storage/games/game.ts';
import type { Games } from '../../storage/games/game-store.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Navigation } from '../routing/navigation.ts';
import { describeGame } from './describe-game.ts';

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
