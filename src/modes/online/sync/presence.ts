import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { timer } from '../../../platform/timer.ts';
import type { Broadcast } from '../../../protocol/replies.ts';
import { IDLE_POLL_MS, POLL_MS, type Reaction } from '../../../protocol/requests.ts';

/** A server that crashes cannot report that its players have left, so presence expires unless it is renewed. */
const PRESENCE_MS = POLL_MS * 2.5;
const IDLE_PRESENCE_MS = IDLE_POLL_MS + PRESENCE_MS;
const REACTION_MS = 6000;

type PresenceReport = Pick<Extract<Broadcast, { type: 'presence' }>, 'tab' | 'isHere' | 'isIdle'>;

interface ShownReaction {
  readonly reaction: Reaction;
  readonly isOwn: boolean;
}

/** The opponent's presence and the latest reaction. Neither is stored anywhere. */
export class Presence {
  /** Each of the opponent's tabs that shows this game, with the function that cancels its expiry. */
  private readonly tabs = signal<ReadonlyMap<string, () => void>>(new Map());
  readonly isOpponentHere: ReadonlySignal<boolean> = computed(() => this.tabs.value.size > 0);
  readonly shownReaction = signal<ShownReaction | null>(null);
  private cancelHide: (() => void) | undefined;

  /** Returns whether the tab is new, in which case it does not know yet that we are here. */
  notePresence({ tab, isHere, isIdle }: PresenceReport): boolean {
    const tabs = new Map(this.tabs.peek());
    tabs.get(tab)?.();
    const isKnown = tabs.delete(tab);
    if (isHere)
      tabs.set(
        tab,
        timer(isIdle ? IDLE_PRESENCE_MS : PRESENCE_MS, () => this.notePresence({ tab, isHere: false })),
      );
    this.tabs.value = tabs;
    return isHere && !isKnown;
  }

  /** Call when the connection is lost, so that each tab counts as new again and is sent our presence. */
  forgetPresence(): void {
    for (const tab of this.tabs.peek().keys()) this.notePresence({ tab, isHere: false });
  }

  showReaction(shownReaction: ShownReaction): void {
    this.cancelHide?.();
    this.shownReaction.value = shownReaction;
    this.cancelHide = timer(REACTION_MS, () => {
      this.shownReaction.value = null;
    });
  }
}
