import { allCells, type Cell, cellsAround, distanceBetween, range } from '../board/cells.ts';
import type { Rules } from '../board/rules.ts';
import { claimedBy, possibleShips, type Ship } from '../board/ships.ts';
import { createCache } from '../cache.ts';
import { required } from '../result.ts';
import { add, addAll, type BitSet, type Span } from './bit-set.ts';

/** A place is one position where a ship could lie on an empty board. Places are numbered, to fit in bit sets. */
export type PlaceId = number;

/** The ships of one length. Their places fill whole words of a bit set, so they can be counted without masking. */
export interface ShipClass extends Span {
  readonly length: number;
}

/** Every place of every ship under one set of rules, with precomputed bit sets of related places. */
export interface PlacementIndex {
  readonly rules: Rules;
  /** Longest first. */
  readonly classes: readonly ShipClass[];
  /** For each word of a bit set, the index of the class whose places it holds. */
  readonly classOfWord: readonly number[];
  /** For each place, its cells. The places that pad a class to whole words have no cells. */
  readonly ships: readonly Ship[];
  readonly allPlaces: BitSet;
  /** For each cell, the places that cover it. */
  readonly covering: readonly BitSet[];
  /** For each cell, the places that touch it without covering it. */
  readonly bordering: readonly BitSet[];
  /** For each place, the places that other ships then cannot use, including itself. */
  readonly conflicts: readonly BitSet[];
  /** For each place and then each cell, the sonar distance between them. Empty without sonar. */
  readonly distances: Uint8Array;
}

export function setAt(sets: readonly BitSet[], index: number): BitSet {
  return required(sets[index], 'set of places');
}

export function shipIn({ ships }: PlacementIndex, place: PlaceId): Ship {
  return required(ships[place], 'ship of a place');
}

export function distanceTo(size: number, cell: Cell, ship: Ship): number {
  return ship.reduce((least, part) => Math.min(least, distanceBetween(size, cell, part)), 2 * size);
}

function buildIndex(rules: Rules): PlacementIndex {
  const ships: Ship[] = [];
  const classes = [...new Set(rules.fleet)].map((length) => {
    const from = ships.length / 32;
    ships.push(...possibleShips(rules.size, length));
    while (ships.length % 32 !== 0) ships.push([]);
    return { length, from, to: ships.length / 32 };
  });
  const classOfWord = classes.flatMap(({ from, to }, index) => range(to - from).map(() => index));
  const noPlaces = (): BitSet => new Int32Array(ships.length / 32);
  const cells = allCells(rules.size);
  const allPlaces = noPlaces();
  const covering = cells.map(noPlaces);
  const bordering = cells.map(noPlaces);
  ships.forEach((ship, place) => {
    if (ship.length > 0) add(allPlaces, place);
    for (const cell of ship) add(setAt(covering, cell), place);
    for (const cell of cellsAround(rules.size, ship)) add(setAt(bordering, cell), place);
  });
  const conflicts = ships.map((ship) => {
    const denied = noPlaces();
    for (const cell of claimedBy(rules, ship)) addAll(denied, setAt(covering, cell));
    return denied;
  });
  const distances = Uint8Array.from(
    rules.hasSonar ? ships.flatMap((ship) => cells.map((cell) => distanceTo(rules.size, cell, ship))) : [],
  );
  return { rules, classes, classOfWord, ships, allPlaces, covering, bordering, conflicts, distances };
}

/** A cache key made of the rules that affect the odds. */
export function keyOfRules({ size, fleet, shipsMayTouch, hasSonar, hidesSinkings, land }: Rules): string {
  return `${size}/${fleet}/${shipsMayTouch}/${hasSonar}/${hidesSinkings}/${land}`;
}

const indexes = createCache<PlacementIndex>(8);

export function placementIndexOf(rules: Rules): PlacementIndex {
  return indexes(keyOfRules(rules), () => buildIndex(rules));
}
