import { allCells, type Cell } from '../board/cells.ts';
import { type Chart, cellsMarked, sunkShips } from '../board/shot-chart.ts';
import { createCache } from '../cache.ts';
import { randomFor } from '../random.ts';
import { membersOf } from './bit-set.ts';
import { type Constraints, constraintsOf } from './constraints.ts';
import { MAX_STEPS, type Tally, visitLayouts } from './enumerate.ts';
import { countWithin, MOVE_EFFORT } from './odds.ts';
import { distanceTo, keyOfRules, setAt, shipIn } from './placement-index.ts';
import { visitSample } from './sampled-odds.ts';

/** For each open cell, counts the layouts that would answer with each sonar distance. Distance 0 is a hit. */
class PingCounts {
  private readonly toWreck: readonly number[];
  private readonly width: number;
  private readonly counts: Float64Array;

  constructor(
    chart: Chart,
    private readonly constraints: Constraints,
    private readonly cells: readonly Cell[],
  ) {
    const { size } = chart.rules;
    const wreckage = sunkShips(chart).flat();
    this.toWreck = cells.map((cell) => distanceTo(size, cell, wreckage));
    this.width = 2 * size + 1;
    this.counts = new Float64Array(cells.length * this.width);
  }

  /** Takes a batch of layouts as a `Visitor` does, and gives each layout this weight. */
  add(others: Int16Array, lastPlaces: Int16Array, count: number, weight: number): void {
    const { cells, toWreck, width, counts } = this;
    const { distances, rules } = this.constraints.placementIndex;
    const area = rules.size * rules.size;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] ?? 0;
      let toOthers = toWreck[index] ?? 0;
      for (let slot = 0; slot < others.length; slot++) {
        toOthers = Math.min(toOthers, distances[(others[slot] ?? 0) * area + cell] ?? 0);
      }
      for (let last = 0; last < count; last++) {
        const entry =
          index * width + Math.min(toOthers, distances[(lastPlaces[last] ?? 0) * area + cell] ?? 0);
        counts[entry] = (counts[entry] ?? 0) + weight;
      }
    }
  }

  missesAt(index: number): Float64Array {
    return this.counts.subarray(index * this.width + 1, (index + 1) * this.width);
  }
}

/** Adds all layouts to `pings`, or a sample if there are too many. Returns the tally of the same layouts. */
function gather(constraints: Constraints, pings: PingCounts): Tally {
  const counted = countWithin(constraints, MOVE_EFFORT);
  if (counted) {
    visitLayouts(constraints, MAX_STEPS, (others, lastPlaces, count) =>
      pings.add(others, lastPlaces, count, 1),
    );
    return counted;
  }
  const byPlace = new Float64Array(constraints.placementIndex.ships.length);
  let total = 0;
  visitSample(constraints, MOVE_EFFORT.fleets, randomFor('', 'information'), (places, weight) => {
    pings.add(places.subarray(1), places, 1, weight);
    total += weight;
    for (const place of places) byPlace[place] = (byPlace[place] ?? 0) + weight;
  });
  return { byPlace, total };
}

/** The number of layouts for each answer that hits a ship: first a plain hit, then each possible sinking. */
function countStrikes(
  { marks }: Chart,
  { placementIndex }: Constraints,
  { byPlace }: Tally,
  cell: Cell,
): number[] {
  const sinkings: number[] = [];
  let plainHits = 0;
  for (const place of membersOf(setAt(placementIndex.covering, cell))) {
    const sinks = shipIn(placementIndex, place).every((part) => part === cell || marks[part] === 'hit');
    if (sinks) sinkings.push(byPlace[place] ?? 0);
    else plainHits += byPlace[place] ?? 0;
  }
  return [plainHits, ...sinkings];
}

export function entropy(counts: readonly number[], total: number): number {
  return counts.reduce(
    (bits, count) => (count > 0 ? bits - (count / total) * Math.log2(count / total) : bits),
    0,
  );
}

function measure(chart: Chart): number[] {
  const constraints = constraintsOf(chart);
  const cells = cellsMarked(chart, 'unknown');
  const pings = new PingCounts(chart, constraints, cells);
  const tally = gather(constraints, pings);
  const bits = allCells(chart.rules.size).map(() => 0);
  cells.forEach((cell, index) => {
    bits[cell] = entropy(
      [...countStrikes(chart, constraints, tally, cell), ...pings.missesAt(index)],
      tally.total,
    );
  });
  return bits;
}

/** The first two shots take nearly all of a game's computing time and often repeat, so they are cached. */
const OPENING_SHOTS = 2;
const openings = createCache<readonly number[]>(128);

/** For each cell, the expected information of a sonar shot there, in bits. All 0 if no layout is found. */
export function sonarBitsOf(chart: Chart): readonly number[] {
  if (Math.max(chart.reports.length, chart.answers.length) >= OPENING_SHOTS) return measure(chart);
  return openings(keyOfRules(chart.rules) + JSON.stringify(chart.reports), () => measure(chart));
}
