import type { Cell } from '../board/cells.ts';
import { type Chart, fleetCellCount, hitCount } from '../board/shot-chart.ts';
import { bitCount, lowestBit } from '../odds/bit-set.ts';
import { constraintsOf } from '../odds/constraints.ts';
import { listLayouts } from '../odds/enumerate.ts';

/** A layout is held as one bit for each cell, and two layouts must fit in one number, which limits the board. */
const MAX_CELLS = 26;
/** The search gives up after examining this many layouts in total. */
const MAX_WORK = 6_000_000;

/** What is known of a position: the fewest misses proved to be enough, and the most proved to be too few. */
interface Bounds {
  enough: number;
  tooFew: number;
}

/** Searches for a strategy that hits every ship cell within a number of misses, whichever layout is hidden. */
class Search {
  private readonly known = new Map<number, Bounds>();
  private work = 0;

  /** The first candidate that leaves a guaranteed win whether it hits or misses. */
  safeCell(layouts: Int32Array, misses: number, candidates = likeliestFirst(layouts)): Cell | undefined {
    return candidates.find((cell) => {
      if (this.work > MAX_WORK) return false;
      this.work += layouts.length;
      const count = moveMissesFirst(layouts, cell);
      return this.wins(layouts.subarray(0, count), misses - 1) && this.wins(layouts.subarray(count), misses);
    });
  }

  private wins(layouts: Int32Array, misses: number): boolean {
    if (layouts.length === 1) return misses >= 0;
    if (misses <= 0) return false;
    let certain = -1;
    let possible = 0;
    for (const layout of layouts) {
      certain &= layout;
      possible |= layout;
    }
    // Each layout needs its own sequence of hits and misses, so there must be at least as many sequences as
    // layouts.
    if (layouts.length > orderings(bitCount((layouts[0] ?? 0) & ~certain), misses)) return false;
    // The certain and the possible cells identify the remaining layouts, whatever the order of the shots.
    const key = certain * 2 ** MAX_CELLS + possible;
    const bounds = this.known.get(key) ?? { enough: bitCount(possible & ~(layouts[0] ?? 0)), tooFew: 0 };
    if (misses >= bounds.enough) return true;
    if (misses <= bounds.tooFew) return false;
    const isWon = this.safeCell(layouts, misses) !== undefined;
    if (isWon) bounds.enough = misses;
    else bounds.tooFew = misses;
    this.known.set(key, bounds);
    return isWon;
  }
}

function orderings(hits: number, misses: number): number {
  let count = 1;
  for (let hit = 1; hit <= hits; hit++) count = (count * (misses + hit)) / hit;
  return count;
}

/** The cells that hold a ship in some layouts but not in all, likeliest first. */
function likeliestFirst(layouts: Int32Array): Cell[] {
  const counts = new Int32Array(MAX_CELLS);
  for (const layout of layouts) {
    for (let rest = layout; rest !== 0; rest &= rest - 1) {
      const cell = lowestBit(rest);
      counts[cell] = (counts[cell] ?? 0) + 1;
    }
  }
  const cells: Cell[] = [];
  counts.forEach((count, cell) => {
    if (count > 0 && count < layouts.length) cells.push(cell);
  });
  return cells.sort((one, other) => (counts[other] ?? 0) - (counts[one] ?? 0));
}

/** Reorders the layouts so that those with water on the cell come first, and returns their number. */
function moveMissesFirst(layouts: Int32Array, cell: Cell): number {
  let count = 0;
  for (let index = 0; index < layouts.length; index++) {
    const layout = layouts[index] ?? 0;
    if (layout & (1 << cell)) continue;
    layouts[index] = layouts[count] ?? 0;
    layouts[count++] = layout;
  }
  return count;
}

/**
 * A shot that guarantees a win within `attempts`, if the search finds one. The search assumes that sinkings are
 * hidden, so every answer is a hit or a miss. It considers only uncertain cells, the `preferred` ones first.
 */
export function guaranteedShot(
  chart: Chart,
  attempts: number,
  preferred: readonly Cell[] = [],
): Cell | undefined {
  if (chart.marks.length > MAX_CELLS) return undefined;
  const layouts = Int32Array.from(listLayouts(constraintsOf(chart)), (ships) =>
    ships.flat().reduce((bits, cell) => bits | (1 << cell), 0),
  );
  const misses = attempts - (fleetCellCount(chart.rules) - hitCount(chart));
  const inDoubt = likeliestFirst(layouts);
  // The two searches have separate work limits, so trying the preferred cells cannot make the full search fail.
  const preferredInDoubt = inDoubt.filter((cell) => preferred.includes(cell));
  return (
    new Search().safeCell(layouts, misses, preferredInDoubt) ??
    new Search().safeCell(layouts, misses, inDoubt)
  );
}
