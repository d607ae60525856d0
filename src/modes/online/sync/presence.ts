import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { timer } from '../../../platform/timer.ts';
import { POLL_MS, type Reaction } from '../../../protocol/requests.ts';

/** A server that dies says no goodbye for its players, so being there has to be said again and again. */
const PRESENCE_MS = POLL_MS * 2.5;
const REACTION_MS = 4000;

export interface ShownReaction {
  readonly reaction: Reaction;
  readonly isOwn: boolean;
}

/** What passes between two players and is stored nowhere: whether the other is there, and what was just said. */
export class Presence {
  /** By each of the rival's tabs that shows this game, the function that stops it from expiring. */
  private readonly tabs = signal<ReadonlyMap<string, () => void>>(new Map());
  readonly isOpponentHere: ReadonlySignal<boolean> = computed(() => this.tabs.value.size > 0);
  readonly shownReaction = signal<ShownReaction | null>(null);
  private cancelHide: (() => void) | undefined;

  /** Tells whether this is a newcomer, who does not know yet that we are here. */
  notePresence(tab: string, isHere: boolean): boolean {
    const tabs = new Map(this.tabs.peek());
    tabs.get(tab)?.();
    const isKnown = tabs.delete(tab);
    if (isHere)
      tabs.set(
        tab,
        timer(PRESENCE_MS, () => this.notePresence(tab, false)),
      );
    this.tabs.value = tabs;
    return isHere && !isKnown;
  }

  /** After a gap in the connection, so that whoever is there counts as a newcomer and is greeted. */
  forgetPresence(): void {
    for (const tab of this.tabs.peek().keys()) this.notePresence(tab, false);
  }

  showReaction(shownReaction: ShownReaction): void {
    this.cancelHide?.();
    this.shownReaction.value = shownReaction;
    this.cancelHide = timer(REACTION_MS, () => {
      this.shownReaction.value = null;
    });
  }
}
