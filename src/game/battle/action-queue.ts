import { type Attack, type AttackRefusal, refusalOf } from '../../engine/board/attacks.ts';
import type { Cell } from '../../engine/board/cells.ts';
import { mayFire, shellsOf } from '../../engine/match/view.ts';
import type { Seat } from '../../referee/seat.ts';

interface AttackOrder {
  readonly attack: Attack;
  /** The cell that the player pressed. */
  readonly at?: Cell | undefined;
}

/** An attack, or a callback that must wait for the player's turn. */
export type Order = AttackOrder | (() => void);

interface Ports {
  readonly isAllShown: () => boolean;
  /** Called when an attack was legal as it was queued, but no longer is. */
  readonly onOvertaken: (attack: Attack, refusal: AttackRefusal) => void;
}

/** Holds the player's actions while playback catches up, and sends them in order, one each turn. */
export class ActionQueue {
  private readonly waiting: Order[] = [];
  private lastSent: AttackOrder | undefined;

  constructor(
    private readonly seat: Seat,
    private readonly ports: Ports,
  ) {}

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  /** The attacks that are queued, or sent but not yet fully shown. */
  get underWay(): AttackOrder[] {
    const sent = this.lastSent && !this.isDue ? [this.lastSent] : [];
    return [...sent, ...this.waiting.filter((order) => typeof order !== 'function')];
  }

  add(order: Order): void {
    this.waiting.push(order);
    this.carryOut();
  }

  drop(): void {
    this.waiting.length = 0;
  }

  carryOut(): void {
    while (this.isDue) {
      const order = this.waiting.shift();
      if (order === undefined) return;
      if (typeof order === 'function') order();
      else this.send(order);
    }
  }

  private get isDue(): boolean {
    return this.ports.isAllShown() && !this.seat.isWaiting && mayFire(this.seat.view);
  }

  private send(order: AttackOrder): void {
    const { view } = this.seat;
    const refusal = refusalOf(view.opponent.chart, order.attack, shellsOf(view));
    if (refusal) {
      this.ports.onOvertaken(order.attack, refusal);
      return;
    }
    this.lastSent = order;
    this.seat.act(order.attack);
  }
}
