import { type Action, apply, type Match, type Side } from '../engine/match/match.ts';
import { seenEvents, seenTerms } from '../engine/match/view.ts';
import { type Result, refuse } from '../engine/result.ts';
import type { Connection, RefereeMessage, RefereeRefusal, SeatRequest } from './connection.ts';

interface Line {
  readonly side: Side;
  readonly listener: (message: RefereeMessage) => void;
}

/** Used here and on the server. An action for another turn is refused, except Resign, which is valid at any time. */
export function judge(match: Match, side: Side, turn: number, action: Action): Result<Match, RefereeRefusal> {
  return turn === match.turn || action.type === 'resign' ? apply(match, side, action) : refuse('stale');
}

/** Holds a match, with both fleets. It checks an action, stores it, and only then sends each side its events. */
export class Referee {
  private readonly lines = new Set<Line>();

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
        const line = { side, listener };
        this.lines.add(line);
        return () => this.lines.delete(line);
      },
    };
  }

  private receive(side: Side, request: SeatRequest): void {
    if (request.type === 'sync') {
      this.tell(side, { type: 'events', from: 0, events: seenEvents(this.match, side) });
      return;
    }
    const { turn, action } = request;
    const judged = judge(this.match, side, turn, action);
    if (!judged.ok || !this.store(judged.value)) {
      const code = judged.ok ? 'not-stored' : judged.refusal;
      this.tell(side, { type: 'refused', turn, action: action.type, code });
      return;
    }
    const from = this.match.events.length;
    this.match = judged.value;
    for (const line of [...this.lines])
      line.listener({ type: 'events', from, events: seenEvents(this.match, line.side, from) });
  }

  private tell(side: Side, message: RefereeMessage): void {
    for (const line of [...this.lines]) if (line.side === side) line.listener(message);
  }
}
