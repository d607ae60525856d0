import { type Attack, type AttackRefusal, refusalOf } from '../../engine/board/attacks.ts';
import type { Cell } from '../../engine/board/cells.ts';
import { mayFire, shellsOf } from '../../engine/match/view.ts';
import type { Seat } from '../../referee/seat.ts';

interface QueuedAttack {
  readonly attack: Attack;
  /** The cell that the player pressed. */
  readonly at?: Cell | undefined;
}

/** An attack, or a callback that must wait for the player's turn. */
export type QueuedAction = QueuedAttack | (() => void);

interface Ports {
  readonly isCaughtUp: () => boolean;
  /** Called when an attack was legal as it was queued, but no longer is. */
  readonly onInvalidated: (attack: Attack, refusal: AttackRefusal) => void;
}

/** Holds the player's actions while playback catches up, and sends them in order, one each turn. */
export class ActionQueue {
  private readonly waiting: QueuedAction[] = [];
  private lastSent: QueuedAttack | undefined;

  constructor(
    private readonly seat: Seat,
    private readonly ports: Ports,
  ) {}

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  /** The attacks that are queued, or sent but not yet fully shown. */
  get inFlight(): QueuedAttack[] {
    const sent = this.lastSent && !this.canSend ? [this.lastSent] : [];
    return [...sent, ...this.waiting.filter((action) => typeof action !== 'function')];
  }

  add(action: QueuedAction): void {
    this.waiting.push(action);
    this.flush();
  }

  clear(): void {
    this.waiting.length = 0;
  }

  flush(): void {
    while (this.canSend) {
      const action = this.waiting.shift();
      if (action === undefined) return;
      if (typeof action === 'function') action();
      else this.send(action);
    }
  }

  private get canSend(): boolean {
    return this.ports.isCaughtUp() && !this.seat.isWaiting && mayFire(this.seat.view);
  }

  private send(action: QueuedAttack): void {
    const { view } = this.seat;
    const refusal = refusalOf(view.opponent.chart, action.attack, shellsOf(view));
    if (refusal) {
      this.ports.onInvalidated(action.attack, refusal);
      return;
    }
    this.lastSent = action;
    this.seat.act(action.attack);
  }
}
