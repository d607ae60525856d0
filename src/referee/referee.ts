import { type Action, apply, type Match, type Side } from '../engine/match/match.ts';
import { seenEvents, seenTerms } from '../engine/match/view.ts';
import { type Result, refuse } from '../engine/result.ts';
import type { Connection, RefereeMessage, RefereeRefusal, SeatRequest } from './connection.ts';

type Listener = (message: RefereeMessage) => void;

/** Used here and on the server. An action for another turn is refused, except Resign, which is valid at any time. */
export function applyOnTurn(
  match: Match,
  side: Side,
  turn: number,
  action: Action,
): Result<Match, RefereeRefusal> {
  return turn === match.turn || action.type === 'resign' ? apply(match, side, action) : refuse('stale');
}

/** Holds a match, with both fleets. It checks an action, stores it, and only then sends each side its events. */
export class Referee {
  private readonly subscriptions = new Set<{ side: Side; listener: Listener }>();

  constructor(
    private match: Match,
    /** Stores the new match. If this returns false, the action is refused. */
    private readonly store: (match: Match) => boolean,
  ) {}

  connect(side: Side): Connection {
    return {
      welcome: { terms: seenTerms(this.match, side), events: seenEvents(this.match, side) },
      send: (request) => this.receive(side, request),
      listen: (listener) => {
        const subscription = { side, listener };
        this.subscriptions.add(subscription);
        return () => this.subscriptions.delete(subscription);
      },
    };
  }

  private receive(side: Side, request: SeatRequest): void {
    if (request.type === 'sync') {
      this.notify(side, { type: 'events', from: 0, events: seenEvents(this.match, side) });
      return;
    }
    const { turn, action } = request;
    const judged = applyOnTurn(this.match, side, turn, action);
    if (!judged.ok || !this.store(judged.value)) {
      const code = judged.ok ? 'not-stored' : judged.refusal;
      this.notify(side, { type: 'refused', turn, action: action.type, code });
      return;
    }
    const from = this.match.events.length;
    this.match = judged.value;
    for (const { side: viewer, listener } of [...this.subscriptions])
      listener({ type: 'events', from, events: seenEvents(this.match, viewer, from) });
  }

  private notify(side: Side, message: RefereeMessage): void {
    for (const each of [...this.subscriptions]) if (each.side === side) each.listener(message);
  }
}
