import type { Action, MatchRefusal } from '../engine/match/match.ts';
import type { SeenEvent, SeenTerms } from '../engine/match/view.ts';

/** From a seat to the referee. An action names its turn, so that it counts once even if it is sent twice. */
export type SeatRequest =
  { readonly type: 'act'; readonly turn: number; readonly action: Action } | { readonly type: 'sync' };

/** `stale` means that the action is for another turn, and `not-stored` that the referee could not store it. */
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

/** One side's connection to the referee. Messages are plain JSON, and may be late, repeated or out of order. */
export interface Connection {
  /** The match up to the moment of connecting. */
  readonly welcome: { readonly terms: SeenTerms; readonly events: readonly SeenEvent[] };
  send(request: SeatRequest): void;
  listen(listener: (message: RefereeMessage) => void): () => void;
}
