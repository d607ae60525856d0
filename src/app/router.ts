import type { Language } from '../i18n/words.ts';

interface Entry {
  readonly isGame?: boolean;
}

/** What is open above the menu: a stored game, its review, or a link that is not stored. */
export type Route = { readonly game: string; readonly view?: 'review' } | { readonly link: string };

function addressOf(route: Route | null, lang: Language | undefined): string {
  const [parameters, fragment] = route && 'link' in route ? [{}, `#${route.link}`] : [route, ''];
  const query = new URLSearchParams({ ...parameters, ...(lang && { lang }) }).toString();
  return location.pathname + (query && `?${query}`) + fragment;
}

/** Keeps the history at two entries at most: the menu, and above it an address that continues what is open. */
export class Router {
  private route: Route | null = null;
  private lang: Language | undefined;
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

  show(route: Route | null, lang: Language | undefined): void {
    this.route = route;
    this.lang = lang;
    if (!this.isGoingBack) this.apply();
  }

  private apply(): void {
    const { route, lang } = this;
    const isOnGame = (history.state as Entry | null)?.isGame;
    // A frame shares its history with the page around it, where going back could move that page instead.
    if (window.top !== window.self) {
      history.replaceState(null, '', addressOf(route, lang));
    } else if (isOnGame && route) {
      history.replaceState({ isGame: true }, '', addressOf(route, lang));
    } else if (isOnGame) {
      this.isGoingBack = true;
      history.back();
    } else {
      history.replaceState(null, '', addressOf(null, lang));
      if (route) history.pushState({ isGame: true }, '', addressOf(route, lang));
    }
  }
}
