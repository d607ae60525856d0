import type { Action, MatchRefusal } from '../engine/match/match.ts';
import type { SeenEvent, SeenTerms } from '../engine/match/view.ts';

/** From a seat to the referee. An action names the turn that it answers, so that sent twice it counts once. */
export type SeatRequest =
  { readonly type: 'act'; readonly turn: number; readonly action: Action } | { readonly type: 'sync' };

/** `stale` is an action for another turn, and `not-stored` one that the referee could not keep. */
export type RefereeRefusal = MatchRefusal | 'stale' | 'not-stored';

/** From the referee to a seat. `from` is the number of events before these. */
export type RefereeMessage =
  | { readonly type: 'events'; readonly from: number; readonly events: readonly SeenEvent[] }
  | {
      readonly type: 'refused';
      readonly turn: number;
      readonly action: Action['type'];
      readonly code: RefereeRefusal;
    };

/** One side's line to the referee. All that passes is plain JSON, and may be late, repeated or out of order. */
export interface Connection {
  /** The match up to the moment of connecting. */
  readonly welcome: { readonly terms: SeenTerms; readonly events: readonly SeenEvent[] };
  send(request: SeatRequest): void;
  /** Returns the function that stops listening. */
  listen(listener: (message: RefereeMessage) => void): () => void;
}
