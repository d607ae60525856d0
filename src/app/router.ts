import type { Language } from '../i18n/words.ts';

interface Entry {
  readonly isGame?: boolean;
}

/** Keeps the history at two entries at most: the menu, and above it an address that continues the open game. */
export class Router {
  private wanted: { readonly gameId: string | null; readonly lang: Language | undefined } = {
    gameId: null,
    lang: undefined,
  };
  private isGoingBack = false;

  /** `onNavigate` is called when the player, not the game, has changed the address. */
  constructor(onNavigate: () => void) {
    window.addEventListener('popstate', () => {
      const wasOurs = this.isGoingBack;
      this.isGoingBack = false;
      if (wasOurs) this.apply();
      else onNavigate();
    });
  }

  show(gameId: string | null, lang: Language | undefined): void {
    this.wanted = { gameId, lang };
    if (!this.isGoingBack) this.apply();
  }

  private apply(): void {
    const { gameId, lang } = this.wanted;
    const address = (game: string | null): string => {
      const query = new URLSearchParams({ ...(game && { game }), ...(lang && { lang }) }).toString();
      return location.pathname + (query && `?${query}`);
    };
    const isOnGame = (history.state as Entry | null)?.isGame;
    if (isOnGame && gameId) {
      history.replaceState({ isGame: true }, '', address(gameId));
    } else if (isOnGame) {
      this.isGoingBack = true;
      history.back();
    } else {
      history.replaceState(null, '', address(null));
      if (gameId) history.pushState({ isGame: true }, '', address(gameId));
    }
  }
}
