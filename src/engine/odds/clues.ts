import type { Cell } from '../sea/cells.ts';
import { type Chart, cellsMarked, lengthsAfloat, sunkShips } from '../sea/chart.ts';
import { scansOf } from '../sea/reading.ts';
import { type Atlas, atlasOf, distanceTo, setAt, shipIn } from './atlas.ts';
import { add, type Bits, has, membersOf, remove, subtract } from './bits.ts';
import { narrow, type Quota, quotaOf } from './quotas.ts';

/** A chart, restated as conditions on the places of the ships afloat. */
export interface Clues {
  readonly atlas: Atlas;
  /** By class, how many ships are afloat. */
  readonly afloat: readonly number[];
  readonly shipCount: number;
  /** The places that no answer rules out, taken one ship at a time. */
  readonly open: Bits;
  /** Sets of places, each of which must hold a ship: one for each unfinished hit, unexplained ping and quota. */
  readonly demands: readonly Bits[];
  /** One for each radar that has counted a ship still afloat. */
  readonly quotas: readonly Quota[];
}

function openPlaces(atlas: Atlas, chart: Chart): Bits {
  const { marks, rules } = chart;
  const open = atlas.everywhere.slice();
  marks.forEach((mark, cell) => {
    if (mark === 'unknown') return;
    if (mark !== 'hit') subtract(open, open, setAt(atlas.covering, cell));
    if (!rules.shipsMayTouch && mark === 'hit') subtract(open, open, setAt(atlas.bordering, cell));
  });
  // A ship hit in every cell would have been announced as sunk.
  for (const hit of rules.hidesSinkings ? [] : cellsMarked(chart, 'hit')) {
    for (const place of membersOf(setAt(atlas.covering, hit))) {
      if (shipIn(atlas, place).every((cell) => marks[cell] === 'hit')) remove(open, place);
    }
  }
  return open;
}

/** Closes the places inside a ping's ring, and returns those on it. */
function applyPing({ distances, rules }: Atlas, open: Bits, cell: Cell, distance: number): Bits {
  const onRing = new Int32Array(open.length);
  for (const place of membersOf(open)) {
    const away = distances[place * rules.size ** 2 + cell] ?? 0;
    if (away < distance) remove(open, place);
    if (away === distance) add(onRing, place);
  }
  return onRing;
}

export function cluesOf(chart: Chart): Clues {
  const atlas = atlasOf(chart.rules);
  const lengths = lengthsAfloat(chart);
  const afloat = atlas.classes.map(({ length }) => lengths.filter((each) => each === length).length);
  const open = openPlaces(atlas, chart);
  atlas.classes.forEach(({ from, to }, index) => {
    if (afloat[index] === 0) open.fill(0, from, to);
  });

  const demands = cellsMarked(chart, 'hit').map((cell) => setAt(atlas.covering, cell));
  const wrecks = sunkShips(chart);
  for (const answer of chart.answers) {
    if (answer.result !== 'water' || answer.distance === undefined) continue;
    const { cell, distance } = answer;
    const onRing = applyPing(atlas, open, cell, distance);
    if (wrecks.every((wreck) => distanceTo(chart.rules.size, cell, wreck) > distance)) demands.push(onRing);
  }
  const counted = scansOf(chart).map(({ area, count }) =>
    quotaOf(atlas, area, count - area.filter((cell) => chart.marks[cell] === 'sunk').length),
  );
  narrow(open, counted, new Int16Array(0), 0, false);
  const quotas = counted.filter(({ cells }) => cells > 0);
  demands.push(...quotas.map(({ over }) => setAt(over, 0)));
  return { atlas, afloat, shipCount: lengths.length, open, demands, quotas };
}

/** The index of the first demand from `start` on that the first `count` places leave unmet, or else the end. */
export function nextUnmet(
  demands: readonly Bits[],
  start: number,
  places: Int16Array,
  count: number,
): number {
  let index = start;
  while (index < demands.length && isMet(setAt(demands, index), places, count)) index++;
  return index;
}

function isMet(demand: Bits, places: Int16Array, count: number): boolean {
  for (let slot = 0; slot < count; slot++) if (has(demand, places[slot] ?? 0)) return true;
  return false;
}
