import { LRUCache } from 'lru-cache';
import { POLL_MS } from '../../src/protocol/requests.ts';

/** A visible page says so with every poll. One that has not for this long has gone. */
export const VISIBLE_MS = POLL_MS * 1.5;
/** Long enough for the last retry of a notification. */
const REMEMBER_MS = 1_800_000;
const MAX_PLAYERS = 100_000;

interface Sightings {
  /** When each visible tab last reported. */
  readonly tabs: Map<string, number>;
  lastAt: number;
}

/** Which players are looking at the game, in any process. They need no notification. Times are `performance.now()`. */
export class VisiblePlayers {
  private readonly byId = new LRUCache<string, Sightings>({ max: MAX_PLAYERS, ttl: REMEMBER_MS });

  report(playerId: string, tab: string, isVisible: boolean): void {
    const now = performance.now();
    const sightings = this.byId.get(playerId) ?? { tabs: new Map(), lastAt: 0 };
    for (const [each, at] of sightings.tabs)
      if (each === tab || now - at > VISIBLE_MS) sightings.tabs.delete(each);
    if (!isVisible) return;
    sightings.tabs.set(tab, now);
    sightings.lastAt = now;
    this.byId.set(playerId, sightings);
  }

  isLooking(playerId: string): boolean {
    return [...(this.byId.get(playerId)?.tabs.values() ?? [])].some(
      (at) => performance.now() - at <= VISIBLE_MS,
    );
  }

  hasLookedSince(playerId: string, time: number): boolean {
    return (this.byId.get(playerId)?.lastAt ?? 0) > time;
  }
}
