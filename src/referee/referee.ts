import { type Action, apply, type Match, type Side } from '../engine/match/match.ts';
import { type SeenEvent, seenEvent, seenTerms } from '../engine/match/view.ts';
import { type Result, refuse } from '../engine/result.ts';
import type { Connection, Message, RefereeRefusal, Request } from './connection.ts';

interface Line {
  readonly side: Side;
  readonly listener: (message: Message) => void;
}

/** Holds a match and its secrets. It checks an action, has it stored, and only then tells each side its part. */
export class Referee {
  private readonly lines = new Set<Line>();

  constructor(
    private match: Match,
    /** Tells whether the match may stand. */
    private readonly store: (match: Match) => boolean,
  ) {}

  connect(side: Side): Connection {
    return {
      welcome: { terms: seenTerms(this.match, side), events: this.seenBy(side, 0) },
      send: (request) => this.receive(side, request),
      listen: (listener) => {
        const line = { side, listener };
        this.lines.add(line);
        return () => this.lines.delete(line);
      },
    };
  }

  private receive(side: Side, request: Request): void {
    if (request.type === 'sync') {
      this.tell(side, { type: 'events', from: 0, events: this.seenBy(side, 0) });
      return;
    }
    const { turn, action } = request;
    const judged = this.judge(side, turn, action);
    if (!judged.ok) {
      this.tell(side, { type: 'refused', turn, action: action.type, code: judged.refusal });
      return;
    }
    const from = this.match.events.length;
    this.match = judged.value;
    for (const line of [...this.lines])
      line.listener({ type: 'events', from, events: this.seenBy(line.side, from) });
  }

  private judge(side: Side, turn: number, action: Action): Result<Match, RefereeRefusal> {
    if (turn !== this.match.turn) return refuse('stale');
    const applied = apply(this.match, side, action);
    return !applied.ok || this.store(applied.value) ? applied : refuse('not-stored');
  }

  private seenBy(side: Side, from: number): SeenEvent[] {
    return this.match.events.slice(from).map((event) => seenEvent(this.match, event, side));
  }

  private tell(side: Side, message: Message): void {
    for (const line of [...this.lines]) if (line.side === side) line.listener(message);
  }
}
