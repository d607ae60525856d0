import type { Cell } from '../board/cells.ts';
import type { Ship } from '../board/ships.ts';
import type { Chart } from '../board/shot-chart.ts';

/** One possible layout of the ships afloat, and its relative likelihood. */
export interface WeightedLayout {
  readonly ships: readonly Ship[];
  readonly weight: number;
}

/** A `WeightedLayout`, indexed for fast simulation. */
interface Layout {
  readonly weight: number;
  /** The ship cells that were unknown when the simulation began. */
  readonly cells: readonly Cell[];
  /** For each cell, the ship on it. */
  readonly shipOn: readonly (Ship | undefined)[];
}

/** Simulates the rest of a game against all remaining layouts at once, branching where their answers differ. */
export class Endgame {
  private readonly layouts: readonly Layout[];
  private readonly struck: Uint8Array;
  private readonly weights: Float64Array;

  /** `bonus` multiplies each cell's chance when the simulation picks its next shot. */
  constructor(
    { marks }: Chart,
    weightedLayouts: readonly WeightedLayout[],
    private readonly bonus: readonly number[],
  ) {
    this.struck = Uint8Array.from(marks.map((mark) => Number(mark !== 'unknown')));
    this.weights = new Float64Array(marks.length);
    this.layouts = weightedLayouts.map(({ ships, weight }) => {
      const shipOn = new Array<Ship | undefined>(marks.length);
      const cells: Cell[] = [];
      for (const ship of ships) {
        for (const cell of ship) {
          shipOn[cell] = ship;
          if (marks[cell] === 'unknown') cells.push(cell);
        }
      }
      return { weight, cells, shipOn };
    });
  }

  /** The expected number of misses after firing at this cell now, and at the likeliest cell from then on. */
  missesAfter(cell: Cell): number {
    return this.fire(this.layouts, cell) / this.layouts.reduce((sum, layout) => sum + layout.weight, 0);
  }

  /** The misses of this shot and all later ones, as a weighted sum over the layouts. */
  private fire(layouts: readonly Layout[], cell: Cell): number {
    const missed: Layout[] = [];
    const hit: Layout[] = [];
    const sunk: Layout[] = [];
    let misses = 0;
    this.struck[cell] = 1;
    for (const layout of layouts) {
      const ship = layout.shipOn[cell];
      if (ship) {
        (this.isSunk(ship) ? sunk : hit).push(layout);
      } else {
        missed.push(layout);
        misses += layout.weight;
      }
    }
    misses += this.simulateRest(missed) + this.simulateRest(hit);
    // A sinking reveals the ship, so each different wreck is a separate branch.
    for (let rest = sunk; rest.length > 1; ) {
      const wreck = rest[0]?.shipOn[cell];
      misses += this.simulateRest(rest.filter((layout) => layout.shipOn[cell] === wreck));
      rest = rest.filter((layout) => layout.shipOn[cell] !== wreck);
    }
    this.struck[cell] = 0;
    return misses;
  }

  private isSunk(ship: Ship): boolean {
    for (const cell of ship) if (!this.struck[cell]) return false;
    return true;
  }

  private simulateRest(layouts: readonly Layout[]): number {
    if (layouts.length < 2) return 0;
    const { weights, struck, bonus } = this;
    weights.fill(0);
    let best = -1;
    let bestScore = 0;
    for (const { cells, weight } of layouts) {
      for (const cell of cells) {
        if (struck[cell]) continue;
        const sum = (weights[cell] ?? 0) + weight;
        const score = sum * (bonus[cell] ?? 1);
        weights[cell] = sum;
        if (score <= bestScore) continue;
        best = cell;
        bestScore = score;
      }
    }
    return best < 0 ? 0 : this.fire(layouts, best);
  }
}
