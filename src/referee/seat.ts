import type { Action } from '../engine/match/match.ts';
import { blankView, type MatchView, type SeenEvent, viewAfter } from '../engine/match/view.ts';
import type { Connection, RefereeMessage } from './connection.ts';

/** One side's end of a connection. It turns messages into each event once and in order, and keeps the view. */
export class Seat {
  view: MatchView;
  private eventCount: number;
  private unanswered: { readonly turn: number; readonly type: Action['type'] } | null = null;
  private readonly listeners = new Set<(events: readonly SeenEvent[]) => void>();
  private readonly hangUp: () => void;

  constructor(private readonly connection: Connection) {
    const { terms, events } = connection.welcome;
    this.view = events.reduce(viewAfter, blankView(terms));
    this.eventCount = events.length;
    this.hangUp = connection.listen((message) => this.receive(message));
  }

  /** An action is on its way to the referee, or its answer is on the way back. */
  get isWaiting(): boolean {
    return this.unanswered !== null;
  }

  act(action: Action): void {
    const { turn } = this.view;
    this.unanswered = { turn, type: action.type };
    this.connection.send({ type: 'act', turn, action });
  }

  /** Hears of new events, and with none of a refusal. Returns the function that stops listening. */
  listen(listener: (events: readonly SeenEvent[]) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  leave(): void {
    this.hangUp();
    this.listeners.clear();
  }

  private receive(message: RefereeMessage): void {
    if (message.type === 'events') {
      if (message.from > this.eventCount) this.connection.send({ type: 'sync' });
      else this.learn(message.events.slice(this.eventCount - message.from));
    } else if (message.turn === this.unanswered?.turn && message.action === this.unanswered.type) {
      // The match has moved on, maybe by this very action. The events will tell.
      if (message.code === 'stale') this.connection.send({ type: 'sync' });
      else this.announce([], true);
    }
  }

  private learn(events: readonly SeenEvent[]): void {
    if (events.length === 0) return;
    this.eventCount += events.length;
    this.view = events.reduce(viewAfter, this.view);
    const isOurs = events.some(({ type, isViewers }) => isViewers && type === this.unanswered?.type);
    this.announce(events, isOurs || this.view.turn !== this.unanswered?.turn);
  }

  private announce(events: readonly SeenEvent[], isAnswered: boolean): void {
    if (isAnswered) this.unanswered = null;
    for (const listener of [...this.listeners]) listener(events);
  }
}
