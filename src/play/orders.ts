import { refusalAt } from '../engine/match/match.ts';
import { mayFire } from '../engine/match/view.ts';
import type { Cell } from '../engine/sea/cells.ts';
import type { Seat } from '../referee/seat.ts';

/** A cell to fire at, or anything else that must wait for the player's turn. */
export type Order = Cell | (() => void);

/** What the player has asked for ahead of the picture. Orders go out one a turn, in the order that they came. */
export class Orders {
  private readonly waiting: Order[] = [];
  private lastFired: Cell | null = null;

  constructor(
    private readonly seat: Seat,
    private readonly isAllShown: () => boolean,
  ) {}

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  /** True for the second half of a double tap. */
  isUnderWay(cell: Cell): boolean {
    return this.waiting.includes(cell) || (cell === this.lastFired && !this.isDue);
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
      // A cell may have been marked meanwhile. The player could not know, so it is dropped silently.
      else if (!refusalAt(this.seat.view.enemy.chart, order)) this.fire(order);
    }
  }

  private get isDue(): boolean {
    return this.isAllShown() && !this.seat.isWaiting && mayFire(this.seat.view);
  }

  private fire(cell: Cell): void {
    this.lastFired = cell;
    this.seat.act({ type: 'fire', cells: [cell] });
  }
}
