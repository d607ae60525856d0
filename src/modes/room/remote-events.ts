import type { SeenEvent, SeenTerms } from '../../engine/match/view.ts';
import type { DraftStore, Drafts } from '../../game/game-source.ts';
import type { HuntEvents } from '../../protocol/room-replies.ts';
import type { Connection, RefereeMessage } from '../../referee/connection.ts';

/** The events of a game that the server referees, which a seat is given as a `Connection`. */
export class RemoteEvents {
  events: readonly SeenEvent[];
  private listener: ((message: RefereeMessage) => void) | undefined;

  constructor(
    private readonly terms: SeenTerms,
    { events }: HuntEvents,
  ) {
    this.events = events;
  }

  /** Events that are known already are skipped. */
  add({ from, events }: HuntEvents): void {
    if (from <= this.events.length)
      this.events = [...this.events, ...events.slice(this.events.length - from)];
    this.notify({ type: 'events', from, events });
  }

  notify(message: RefereeMessage): void {
    this.listener?.(message);
  }

  connection(send: Connection['send']): Connection {
    return {
      welcome: { terms: this.terms, events: this.events },
      send,
      listen: (listener) => {
        this.listener = listener;
        return () => {
          this.listener = undefined;
        };
      },
    };
  }
}

/** A round is too short for its pencil marks to be worth storing. */
export function draftsInMemory(): DraftStore {
  let drafts: Drafts = {};
  return {
    read: () => drafts,
    write(changes) {
      drafts = { ...drafts, ...changes };
      return true;
    },
  };
}
