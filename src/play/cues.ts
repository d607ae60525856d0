import type { BoardId, Outcome, SeenShot } from '../engine/match/view.ts';
import type { Cell } from '../engine/sea/cells.ts';
import type { Answer } from '../engine/sea/chart.ts';
import type { Berth } from '../engine/sea/ships.ts';
import type { Refusal } from './refusal.ts';

/** A moment to be seen or heard. Cues only decorate: whatever misses one still shows the right state. */
export type Cue =
  | { readonly type: 'lift' | 'toss' | 'tick' | 'power-on' }
  /** Calls a player who is looking elsewhere back to an online game. */
  | { readonly type: 'bell' }
  | {
      readonly type: 'press';
      readonly button: number;
      readonly delay: number;
      readonly answer: Answer | null;
      readonly outcome: Outcome | null;
    }
  | { readonly type: 'place'; readonly berths: readonly Berth[] }
  | { readonly type: 'launch'; readonly board: BoardId; readonly cell: Cell; readonly ms: number }
  | ({ readonly type: 'impact'; readonly isLast: boolean } & SeenShot)
  | { readonly type: 'end'; readonly outcome: Outcome }
  | { readonly type: 'star'; readonly count: number }
  | { readonly type: 'refusal'; readonly refusal: Refusal };

export class Cues {
  private readonly listeners = new Set<(cue: Cue) => void>();

  /** A listener's fault is reported here instead of thrown, so that a broken effect cannot stop a game. */
  constructor(private readonly onFault: (error: unknown) => void) {}

  /** Returns the function that stops listening. */
  listen(listener: (cue: Cue) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  emit(cue: Cue): void {
    for (const listener of [...this.listeners]) {
      try {
        listener(cue);
      } catch (error) {
        this.onFault(error);
      }
    }
  }

  refuse(refusal: Refusal): void {
    this.emit({ type: 'refusal', refusal });
  }
}
