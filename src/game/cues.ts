import type { Cell } from '../engine/board/cells.ts';
import type { Berth } from '../engine/board/ships.ts';
import type { Answer } from '../engine/board/shot-chart.ts';
import type { Axis } from '../engine/board/weapons.ts';
import type { GameResult } from '../engine/match/par.ts';
import type { BoardId } from '../engine/match/view.ts';
import type { InputRefusal } from '../i18n/refusal-types.ts';
import type { CelebrationLevel } from './results/celebration.ts';

type AttackCue =
  /** Each shell flies for `ms`, and is launched `gap` ms after the one before. */
  | {
      readonly type: 'launch';
      readonly cells: readonly Cell[];
      readonly ms: number;
      readonly gap: number;
      readonly isBarrage: boolean;
    }
  | {
      readonly type: 'impact';
      readonly answer: Answer;
      readonly isLast: boolean;
      /** Below 1 for the hit that ends the game, which is shown in slow motion. */
      readonly tempo: number;
      readonly isOneOfMany: boolean;
    }
  | { readonly type: 'last-ship' }
  | { readonly type: 'sweep'; readonly cell: Cell; readonly ms: number }
  | { readonly type: 'echo'; readonly cell: Cell; readonly count: number }
  /** A torpedo enters the cell. `step` counts the cells that it has passed. */
  | {
      readonly type: 'wake';
      readonly cell: Cell;
      readonly axis: Axis;
      readonly step: number;
      readonly ms: number;
    };

/** An event for animation, sound or vibration. Cues only decorate, so missing one never shows a wrong state. */
export type Cue =
  | { readonly type: 'lift' | 'toss' | 'tick' | 'power-on' }
  /** Calls the player back to a game that is not on screen. */
  | { readonly type: 'bell' }
  | {
      readonly type: 'press';
      readonly button: number;
      readonly delay: number;
      readonly answer: Answer | null;
      readonly result: GameResult | null;
    }
  | { readonly type: 'place'; readonly berths: readonly Berth[] }
  | ({ readonly board: BoardId } & AttackCue)
  | { readonly type: 'end'; readonly result: GameResult; readonly celebration: CelebrationLevel }
  /** Plays a sample at the volume that has just been set. */
  | { readonly type: 'sample'; readonly of: 'effects' | 'ambience' }
  /** A sound that goes with something drawn by the page, and not by the canvas. */
  | {
      readonly type: 'sound';
      readonly name:
        | 'bell'
        | 'blip'
        | 'bugle'
        | 'cheer'
        | 'hit'
        | 'place'
        | 'sink'
        | 'splash2'
        | 'star'
        | 'triumph'
        | 'victory';
      readonly rate?: number;
      readonly volume?: number;
    }
  | { readonly type: 'star'; readonly count: number }
  | { readonly type: 'refusal'; readonly refusal: InputRefusal };

export type CueOf<Type extends Cue['type']> = Extract<Cue, { type: Type }>;

export function startsAttack(cue: Cue): cue is CueOf<'launch' | 'sweep' | 'wake'> {
  return cue.type === 'launch' || cue.type === 'sweep' || (cue.type === 'wake' && cue.step === 0);
}

export class Cues {
  private readonly listeners = new Set<(cue: Cue) => void>();

  /** A listener's error goes to `onError` and is not thrown, so that a broken effect cannot stop a game. */
  constructor(private readonly onError: (error: unknown) => void) {}

  listen(listener: (cue: Cue) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  emit(cue: Cue): void {
    for (const listener of [...this.listeners]) {
      try {
        listener(cue);
      } catch (error) {
        this.onError(error);
      }
    }
  }

  refuse(refusal: InputRefusal): void {
    this.emit({ type: 'refusal', refusal });
  }
}
