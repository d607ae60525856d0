import { challengeInstead, online, onlineText } from '../modes/online/mode.ts';
import type { Online } from '../modes/online/online.tsx';
import { SERVICE_FILE, type Service } from '../protocol/service.ts';
import type { Host, OnlineWishes } from '../shell/mode.ts';
import type { Doorway, Navigation } from '../shell/routing/navigation.ts';
import type { Updates } from '../shell/updates.ts';
import type { Seats } from '../storage/games/seat-store.ts';

type Hindrance = Doorway['hindrance'];

interface Ports {
  readonly navigation: Navigation;
  readonly seats: Seats;
  readonly host: Host;
  /** Fetches the code of online play, and starts it. */
  readonly load: (service: Service) => Promise<Online>;
  readonly updates: Updates;
  /** Whether a reload would lose a game that lives only in this page. */
  readonly hasUnsavedWork: () => boolean;
}

/** With no answer there may well be a server, and connecting will tell. */
async function findService(): Promise<Service> {
  if (import.meta.env.ONLINE_SERVER) return { referee: 'ready' };
  const response = await fetch(SERVICE_FILE, { cache: 'no-store' }).catch(() => undefined);
  if (!response || response.status >= 500) return { referee: 'ready' };
  return response.json().catch(() => ({ referee: 'none' }));
}

/** All of online play that comes with the first script. It loads the rest for a device that asks, or holds a seat. */
export class OnlineDoor {
  private loading: Promise<Online> | undefined;

  constructor(private readonly ports: Ports) {}

  /** So that the menu knows whose turn it is. */
  followSeats(): void {
    this.ports.seats.all.subscribe((seats) => seats.length > 0 && !this.loading && void this.reach(true));
  }

  async open(wishes: OnlineWishes): Promise<void> {
    const { navigation, updates, hasUnsavedWork } = this.ports;
    const doorway = this.doorway(wishes, 'loading');
    navigation.visit(() => doorway);
    // A game in progress waits for a store that is away. A new one is not begun.
    const reached = await this.reach(wishes.join !== undefined);
    // A host keeps only its latest release's files, so a returning visitor's stored page may ask for one that is gone.
    const mustUpdate = reached === 'not-loaded' && (await updates.isOutdated().catch(() => false));
    if (navigation.current.peek() !== doorway) return;
    if (mustUpdate && !hasUnsavedWork()) await updates.take();
    else if (typeof reached === 'string') navigation.visit(() => this.doorway(wishes, reached));
    else reached.open(wishes);
  }

  private async reach(waitsForStore: boolean): Promise<Online | Hindrance> {
    if (!this.loading) {
      const service = await findService();
      if (service.referee === 'no-store' && !waitsForStore) return 'no-store';
      if (service.referee !== 'ready' && service.referee !== 'no-store') return 'none';
      this.loading ??= this.ports.load(service);
    }
    return this.loading.catch(() => 'not-loaded');
  }

  private doorway({ join, link, rules }: OnlineWishes, hindrance: Hindrance): Doorway {
    return {
      kind: 'doorway',
      route: join === undefined ? { mode: online.id, ...(rules && { rules }) } : { join, link },
      hindrance,
      title: () => onlineText.value.play,
      line: () => onlineText.value.doorway[hindrance],
      instead: () => challengeInstead(this.ports.host),
      close: () => undefined,
    };
  }
}
