import { allCells, type Cell } from '../cells.ts';
import { type Chart, cellsMarked, sunkShips } from '../chart.ts';
import { required } from '../result.ts';
import { distanceTo, keyOfRules, setAt, shipIn } from './atlas.ts';
import { membersOf } from './bits.ts';
import { createCache } from './cache.ts';
import { type Clues, cluesOf } from './clues.ts';
import { countLayouts, type Tally, visitLayouts } from './enumerate.ts';

/** By open cell, how many layouts would answer with each distance. Distance 0 is a hit. */
function countPings(chart: Chart, clues: Clues, cells: readonly Cell[]): Int32Array[] {
  const { size } = chart.rules;
  const { distances } = clues.atlas;
  const wreckage = sunkShips(chart).flat();
  const toWreck = cells.map((cell) => distanceTo(size, cell, wreckage));
  const width = 2 * size + 1;
  const counts = new Int32Array(cells.length * width);
  const area = size * size;
  visitLayouts(clues, Number.POSITIVE_INFINITY, (others, lastPlaces, count) => {
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] ?? 0;
      let toOthers = toWreck[index] ?? 0;
      for (let slot = 0; slot < others.length; slot++) {
        toOthers = Math.min(toOthers, distances[(others[slot] ?? 0) * area + cell] ?? 0);
      }
      for (let last = 0; last < count; last++) {
        const entry =
          index * width + Math.min(toOthers, distances[(lastPlaces[last] ?? 0) * area + cell] ?? 0);
        counts[entry] = (counts[entry] ?? 0) + 1;
      }
    }
  });
  return cells.map((_, index) => counts.subarray(index * width, (index + 1) * width));
}

/** How many layouts would give each answer that strikes a ship: a plain hit, or one sinking or another. */
function countStrikes({ marks }: Chart, { atlas }: Clues, { byPlace }: Tally, cell: Cell): number[] {
  const sinkings: number[] = [];
  let plainHits = 0;
  for (const place of membersOf(setAt(atlas.covering, cell))) {
    const sinks = shipIn(atlas, place).every((part) => part === cell || marks[part] === 'hit');
    if (sinks) sinkings.push(byPlace[place] ?? 0);
    else plainHits += byPlace[place] ?? 0;
  }
  return [plainHits, ...sinkings];
}

function entropy(counts: readonly number[], total: number): number {
  return counts.reduce(
    (bits, count) => (count > 0 ? bits - (count / total) * Math.log2(count / total) : bits),
    0,
  );
}

function measure(chart: Chart): number[] {
  const clues = cluesOf(chart);
  const tally = required(countLayouts(clues, Number.POSITIVE_INFINITY), 'count of layouts');
  const cells = cellsMarked(chart, 'unknown');
  const pings = countPings(chart, clues, cells);
  const bits = allCells(chart.rules.size).map(() => 0);
  cells.forEach((cell, index) => {
    const misses = required(pings[index], 'pings of a cell').subarray(1);
    bits[cell] = entropy([...countStrikes(chart, clues, tally, cell), ...misses], tally.total);
  });
  return bits;
}

/** The first two shots are nearly all of a game's work, and the same few openings recur. */
const OPENING_SHOTS = 2;
const openings = createCache<readonly number[]>(128);

/** By cell, the bits that a shot there is expected to tell. For sonar rules, on a board small enough to count. */
export function informationOf(chart: Chart): readonly number[] {
  if (chart.answers.length >= OPENING_SHOTS) return measure(chart);
  return openings(keyOfRules(chart.rules) + JSON.stringify(chart.answers), () => measure(chart));
}
