import type { Language } from '../../i18n/language.ts';
import type { Address } from './address.ts';

/** The state of a history entry. The menu's entry has neither flag. */
interface HistoryEntry {
  readonly isGame?: boolean;
  readonly isDialog?: boolean;
}

interface Layers {
  readonly address: Address | null;
  readonly lang?: Language | undefined;
  readonly hasDialog: boolean;
}

interface Listeners {
  /** The player, not the game, has changed the address. */
  readonly onNavigate: () => void;
  /** The player has gone back from a dialog. */
  readonly onDismiss: () => void;
}

function urlOf(address: Address | null, lang: Language | undefined): string {
  const { link, ...parameters } = address ?? {};
  const pairs = Object.entries({ ...parameters, lang }).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value]],
  );
  const query = new URLSearchParams(pairs).toString();
  return location.pathname + (query && `?${query}`) + (link ? `#${link}` : '');
}

const depthOf = (entry: HistoryEntry | null): number =>
  Number(entry?.isGame ?? 0) + Number(entry?.isDialog ?? 0);

/** Keeps one history entry for each layer that is open: the menu, a game, a dialog. So Back closes the top one. */
export class BrowserHistory {
  private wanted: Layers = { address: null, hasDialog: false };
  private isGoingBack = false;

  constructor({ onNavigate, onDismiss }: Listeners) {
    window.addEventListener('popstate', () => {
      const { address, hasDialog } = this.wanted;
      const entry: HistoryEntry | null = history.state;
      const wasOurs = this.isGoingBack;
      this.isGoingBack = false;
      // Forward can lead to the entry of a dialog that has been closed since.
      const isOnSameScreen = entry !== null && Boolean(entry.isGame) === (address !== null);
      if (wasOurs || (isOnSameScreen && entry.isDialog)) this.apply();
      else if (isOnSameScreen && hasDialog) onDismiss();
      else onNavigate();
    });
  }

  show(wanted: Layers): void {
    this.wanted = wanted;
    // One press may close a dialog and open a game, so only the final state is written.
    queueMicrotask(() => this.wanted === wanted && !this.isGoingBack && this.apply());
  }

  private apply(): void {
    const { address, lang, hasDialog } = this.wanted;
    const url = urlOf(address, lang);
    // A frame shares its history with the page around it, so going back could navigate that page instead.
    if (window.top !== window.self) {
      history.replaceState(null, '', url);
      return;
    }
    const layers: [HistoryEntry, string][] = [[{}, urlOf(null, lang)]];
    if (address) layers.push([{ isGame: true }, url]);
    if (hasDialog) layers.push([{ isGame: address !== null, isDialog: true }, url]);

    const depth = depthOf(history.state);
    if (depth >= layers.length) {
      // Going back is asynchronous, and a reload meanwhile must already lead to the right place.
      if (address) history.replaceState(history.state, '', url);
      this.isGoingBack = true;
      history.go(layers.length - 1 - depth);
      return;
    }
    for (const [index, [entry, layerUrl]] of layers.slice(depth).entries())
      history[index === 0 ? 'replaceState' : 'pushState'](entry, '', layerUrl);
  }
}
