import type { Action } from '../engine/match/match.ts';
import { blankView, type MatchView, type SeenEvent, viewAfter } from '../engine/match/view.ts';
import type { Connection, RefereeMessage } from './connection.ts';

/** One player's end of a connection to the referee. It delivers each event once, in order, and updates `view`. */
export class Seat {
  view: MatchView;
  private eventCount: number;
  private unanswered: { readonly turn: number; readonly type: Action['type'] } | null = null;
  private readonly listeners = new Set<(events: readonly SeenEvent[]) => void>();
  private readonly stopListening: () => void;

  constructor(private readonly connection: Connection) {
    const { terms, events } = connection.welcome;
    this.view = events.reduce(viewAfter, blankView(terms));
    this.eventCount = events.length;
    this.stopListening = connection.listen((message) => this.receive(message));
  }

  /** True from sending an action until the referee answers it. */
  get isWaiting(): boolean {
    return this.unanswered !== null;
  }

  act(action: Action): void {
    const { turn } = this.view;
    this.unanswered = { turn, type: action.type };
    this.connection.send({ type: 'act', turn, action });
  }

  /** The listener gets new events, or an empty list after a refusal. Returns a function that stops listening. */
  listen(listener: (events: readonly SeenEvent[]) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  leave(): void {
    this.stopListening();
    this.listeners.clear();
  }

  private receive(message: RefereeMessage): void {
    if (message.type === 'events') {
      if (message.from > this.eventCount) this.connection.send({ type: 'sync' });
      else this.applyEvents(message.events.slice(this.eventCount - message.from));
    } else if (message.turn === this.unanswered?.turn && message.action === this.unanswered.type) {
      // The match has moved on, perhaps because of this same action. Fetch the events to find out.
      if (message.code === 'stale') this.connection.send({ type: 'sync' });
      else this.notify([], true);
    }
  }

  private applyEvents(events: readonly SeenEvent[]): void {
    if (events.length === 0) return;
    this.eventCount += events.length;
    this.view = events.reduce(viewAfter, this.view);
    const isOurs = events.some(({ type, isViewers }) => isViewers && type === this.unanswered?.type);
    this.notify(events, isOurs || this.view.turn !== this.unanswered?.turn);
  }

  private notify(events: readonly SeenEvent[], isAnswered: boolean): void {
    if (isAnswered) this.unanswered = null;
    for (const listener of [...this.listeners]) listener(events);
  }
}
