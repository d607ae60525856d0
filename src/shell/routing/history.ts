import type { Language } from '../../i18n/language.ts';

/** What a history entry stands for. The menu's has neither. */
interface HistoryEntry {
  readonly isGame?: boolean;
  readonly isDialog?: boolean;
}

/** What is open above the menu, as an address's parameters. `link` is its fragment. */
export type Route = Readonly<
  Partial<Record<'game' | 'view' | 'mode' | 'rules' | 'mission' | 'seed' | 'join' | 'link', string>>
>;

export interface Whereabouts {
  readonly route: Route | null;
  readonly lang?: Language | undefined;
  readonly hasDialog: boolean;
}

interface Listeners {
  /** The player, not the game, has changed the address. */
  readonly onNavigate: () => void;
  /** The player has gone back from a dialog. */
  readonly onDismiss: () => void;
}

function addressOf(route: Route | null, lang: Language | undefined): string {
  const { link, ...parameters } = route ?? {};
  const query = new URLSearchParams({ ...parameters, ...(lang && { lang }) }).toString();
  return location.pathname + (query && `?${query}`) + (link ? `#${link}` : '');
}

const depthOf = (entry: HistoryEntry | null): number =>
  Number(entry?.isGame ?? 0) + Number(entry?.isDialog ?? 0);

/** Keeps one history entry for each layer that is open: the menu, a game, a dialog. So Back closes the top one. */
export class Router {
  private wanted: Whereabouts = { route: null, hasDialog: false };
  private isGoingBack = false;

  constructor({ onNavigate, onDismiss }: Listeners) {
    window.addEventListener('popstate', () => {
      const { route, hasDialog } = this.wanted;
      const entry: HistoryEntry | null = history.state;
      const wasOurs = this.isGoingBack;
      this.isGoingBack = false;
      // Forward can lead to the entry of a dialog that has been closed since.
      const isOnSameScreen = entry !== null && Boolean(entry.isGame) === (route !== null);
      if (wasOurs || (isOnSameScreen && entry.isDialog)) this.apply();
      else if (isOnSameScreen && hasDialog) onDismiss();
      else onNavigate();
    });
  }

  show(wanted: Whereabouts): void {
    this.wanted = wanted;
    // One press may close a dialog and open a game. Only where it ends up is written.
    queueMicrotask(() => this.wanted === wanted && !this.isGoingBack && this.apply());
  }

  private apply(): void {
    const { route, lang, hasDialog } = this.wanted;
    const address = addressOf(route, lang);
    // A frame shares its history with the page around it, where going back could move that page instead.
    if (window.top !== window.self) {
      history.replaceState(null, '', address);
      return;
    }
    const layers: [HistoryEntry, string][] = [[{}, addressOf(null, lang)]];
    if (route) layers.push([{ isGame: true }, address]);
    if (hasDialog) layers.push([{ isGame: route !== null, isDialog: true }, address]);

    const depth = depthOf(history.state);
    if (depth >= layers.length) {
      // Going back takes a moment, in which a reload must already lead to the right place.
      if (route) history.replaceState(history.state, '', address);
      this.isGoingBack = true;
      history.go(layers.length - 1 - depth);
      return;
    }
    for (const [index, [entry, url]] of layers.slice(depth).entries())
      history[index === 0 ? 'replaceState' : 'pushState'](entry, '', url);
  }
}
