import type { Cell } from '../board/cells.ts';
import { pingsOf, scansOf } from '../board/deductions.ts';
import { type Chart, cellsMarked, lengthsAfloat, sunkShips } from '../board/shot-chart.ts';
import { add, type BitSet, has, membersOf, remove, subtract } from './bit-set.ts';
import { distanceTo, type PlacementIndex, placementIndexOf, setAt, shipIn } from './placement-index.ts';
import { applyRadarCounts, type RadarConstraint, radarConstraintOf } from './radar-constraints.ts';

/** A chart, restated as constraints on the places of the ships afloat. */
export interface Constraints {
  readonly placementIndex: PlacementIndex;
  /** For each ship class, the number of ships afloat. */
  readonly afloat: readonly number[];
  readonly shipCount: number;
  /** The places that no answer rules out, when each ship is considered alone. */
  readonly open: BitSet;
  /** Sets of places that must each hold a ship: one for each unsunk hit, unexplained ping and radar count. */
  readonly requirements: readonly BitSet[];
  /** One constraint for each radar that counted a ship that is still afloat. */
  readonly radarConstraints: readonly RadarConstraint[];
}

function openPlaces(placementIndex: PlacementIndex, chart: Chart): BitSet {
  const { marks, rules } = chart;
  const open = placementIndex.allPlaces.slice();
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
function applyPing({ distances, rules }: PlacementIndex, open: BitSet, cell: Cell, distance: number): BitSet {
  const onRing = new Int32Array(open.length);
  for (const place of membersOf(open)) {
    const away = distances[place * rules.size ** 2 + cell] ?? 0;
    if (away < distance) remove(open, place);
    if (away === distance) add(onRing, place);
  }
  return onRing;
}

export function constraintsOf(chart: Chart): Constraints {
  const placementIndex = placementIndexOf(chart.rules);
  const lengths = lengthsAfloat(chart);
  const afloat = placementIndex.classes.map(({ length }) => lengths.filter((each) => each === length).length);
  const open = openPlaces(placementIndex, chart);
  placementIndex.classes.forEach(({ from, to }, index) => {
    if (afloat[index] === 0) open.fill(0, from, to);
  });

  const requirements = cellsMarked(chart, 'hit').map((cell) => setAt(placementIndex.covering, cell));
  const wrecks = sunkShips(chart);
  for (const { cell, distance } of pingsOf(chart)) {
    const onRing = applyPing(placementIndex, open, cell, distance);
    if (wrecks.every((wreck) => distanceTo(chart.rules.size, cell, wreck) > distance))
      requirements.push(onRing);
  }
  const counted = scansOf(chart).map(({ area, count }) =>
    radarConstraintOf(
      placementIndex,
      area,
      count - area.filter((cell) => chart.marks[cell] === 'sunk').length,
    ),
  );
  applyRadarCounts(open, counted, new Int16Array(0), 0, false);
  const radarConstraints = counted.filter(({ cells }) => cells > 0);
  requirements.push(...radarConstraints.map(({ over }) => setAt(over, 0)));
  return { placementIndex, afloat, shipCount: lengths.length, open, requirements, radarConstraints };
}

/** The index of the first requirement from `start` that the first `count` places do not meet, or the list's length. */
export function nextUnmet(
  requirements: readonly BitSet[],
  start: number,
  places: Int16Array,
  count: number,
): number {
  let index = start;
  while (index < requirements.length && isMet(setAt(requirements, index), places, count)) index++;
  return index;
}

function isMet(requirement: BitSet, places: Int16Array, count: number): boolean {
  for (let slot = 0; slot < count; slot++) if (has(requirement, places[slot] ?? 0)) return true;
  return false;
}
