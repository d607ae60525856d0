import type { Broadcast } from './replies.ts';
import { IDLE_POLL_MS, POLL_MS } from './requests.ts';

/** A client with no news for this long is idle. */
export const IDLE_AFTER_MS = 3 * POLL_MS;

/**
 * Decides which of a client's regular polls are sent. While both players only think, nothing can be missed, so most
 * polls are skipped. A player who moves is no longer idle, and their next presence says so. The opponent then polls
 * too, and finds the move even if its announcement was lost.
 */
export class PollSchedule {
  private activeUntil = 0;
  private opponentActiveUntil = 0;
  /** Polls may be skipped until then. */
  private skipUntil = 0;

  constructor(private readonly now: () => number) {}

  get isIdle(): boolean {
    return this.now() >= this.activeUntil;
  }

  /** Call when the player does something, or anything else calls for frequent polls. */
  wake(): void {
    this.activeUntil = this.now() + IDLE_AFTER_MS;
    this.skipUntil = 0;
  }

  /** The opponent's presence does not end our own idleness, or two clients would keep each other active for ever. */
  hear(broadcast: Broadcast): void {
    if (broadcast.type !== 'presence') this.wake();
    else if (!broadcast.isIdle) this.opponentActiveUntil = this.now() + 1.5 * POLL_MS;
  }

  /** Call every `POLL_MS`. Returns whether to poll. */
  tick(): boolean {
    const now = this.now();
    if (now < this.skipUntil && now >= this.opponentActiveUntil) return false;
    // Timers run a little early or late, so the wait ends between two ticks.
    if (this.isIdle) this.skipUntil = now + IDLE_POLL_MS - POLL_MS / 2;
    return true;
  }
}
