import type { Cell } from '../sea/cells.ts';
import { type Chart, cellsMarked, lengthsAfloat, sunkShips } from '../sea/chart.ts';
import { scansOf } from '../sea/reading.ts';
import { add, type Bits, has, membersOf, remove, subtract } from './bits.ts';
import { distanceTo, type PlacementIndex, placementIndexOf, setAt, shipIn } from './placement-index.ts';
import { narrow, type RadarConstraint, radarConstraintOf } from './radar-constraints.ts';

/** A chart, restated as constraints on the places of the ships afloat. */
export interface Clues {
  readonly placementIndex: PlacementIndex;
  /** For each ship class, the number of ships afloat. */
  readonly afloat: readonly number[];
  readonly shipCount: number;
  /** The places that no answer rules out, when each ship is considered alone. */
  readonly open: Bits;
  /** Sets of places that must each hold a ship: one for each unsunk hit, unexplained ping and radar count. */
  readonly demands: readonly Bits[];
  /** One constraint for each radar that counted a ship that is still afloat. */
  readonly radarConstraints: readonly RadarConstraint[];
}

function openPlaces(placementIndex: PlacementIndex, chart: Chart): Bits {
  const { marks, rules } = chart;
  const open = placementIndex.everywhere.slice();
  marks.forEach((mark, cell) => {
    if (mark === 'unknown') return;
    if (mark !== 'hit') subtract(open, open, setAt(placementIndex.covering, cell));
    if (!rules.shipsMayTouch && mark === 'hit') subtract(open, open, setAt(placementIndex.bordering, cell));
  });
  // A ship hit in every cell would have been announced as sunk.
  for (const hit of rules.hidesSinkings ? [] : cellsMarked(chart, 'hit')) {
    for (const place of membersOf(setAt(placementIndex.covering, hit))) {
      if (shipIn(placementIndex, place).every((cell) => marks[cell] === 'hit')) remove(open, place);
    }
  }
  return open;
}

/** Removes the places inside a ping's ring from `open`, and returns the places on the ring. */
function applyPing({ distances, rules }: PlacementIndex, open: Bits, cell: Cell, distance: number): Bits {
  const onRing = new Int32Array(open.length);
  for (const place of membersOf(open)) {
    const away = distances[place * rules.size ** 2 + cell] ?? 0;
    if (away < distance) remove(open, place);
    if (away === distance) add(onRing, place);
  }
  return onRing;
}

export function cluesOf(chart: Chart): Clues {
  const placementIndex = placementIndexOf(chart.rules);
  const lengths = lengthsAfloat(chart);
  const afloat = placementIndex.classes.map(({ length }) => lengths.filter((each) => each === length).length);
  const open = openPlaces(placementIndex, chart);
  placementIndex.classes.forEach(({ from, to }, index) => {
    if (afloat[index] === 0) open.fill(0, from, to);
  });

  const demands = cellsMarked(chart, 'hit').map((cell) => setAt(placementIndex.covering, cell));
  const wrecks = sunkShips(chart);
  for (const answer of chart.answers) {
    if (answer.result !== 'water' || answer.distance === undefined) continue;
    const { cell, distance } = answer;
    const onRing = applyPing(placementIndex, open, cell, distance);
    if (wrecks.every((wreck) => distanceTo(chart.rules.size, cell, wreck) > distance)) demands.push(onRing);
  }
  const counted = scansOf(chart).map(({ area, count }) =>
    radarConstraintOf(
      placementIndex,
      area,
      count - area.filter((cell) => chart.marks[cell] === 'sunk').length,
    ),
  );
  narrow(open, counted, new Int16Array(0), 0, false);
  const radarConstraints = counted.filter(({ cells }) => cells > 0);
  demands.push(...radarConstraints.map(({ over }) => setAt(over, 0)));
  return { placementIndex, afloat, shipCount: lengths.length, open, demands, radarConstraints };
}

/** The index of the first requirement from `start` that the first `count` places do not meet, or the list's length. */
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
