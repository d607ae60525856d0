import { type Cell, range } from '../board/cells.ts';
import type { Ship } from '../board/ships.ts';
import { membersOf } from '../odds/bit-set.ts';
import type { Constraints } from '../odds/constraints.ts';
import { shipIn } from '../odds/placement-index.ts';
import { required } from '../result.ts';

/**
 * The cells that belong to some minimum vertex cover of these two-cell ships. Neighbouring cells form a bipartite
 * graph, so by Kőnig's theorem these are the cells that every maximum matching uses.
 */
function patternForPairs(size: number, pairs: readonly Ship[]): Set<Cell> {
  const neighbours = range(size * size).map((): Cell[] => []);
  for (const [one = 0, other = 0] of pairs) {
    neighbours[one]?.push(other);
    neighbours[other]?.push(one);
  }
  const partners = new Int16Array(size * size).fill(-1);
  const visitedFor = new Int16Array(size * size).fill(-1);
  const augment = (cell: Cell, root: Cell): boolean => {
    for (const next of neighbours[cell] ?? []) {
      if (visitedFor[next] === root) continue;
      visitedFor[next] = root;
      const partner = partners[next] ?? -1;
      if (partner >= 0 && !augment(partner, root)) continue;
      partners[cell] = next;
      partners[next] = cell;
      return true;
    }
    return false;
  };
  const cells = range(size * size);
  for (const cell of cells) if (partners[cell] === -1) augment(cell, cell);

  // A cell is left out of some maximum matching if an alternating path reaches it from an unmatched cell.
  const spared = new Set(cells.filter((cell) => partners[cell] === -1));
  for (const cell of spared) for (const next of neighbours[cell] ?? []) spared.add(partners[next] ?? -1);
  return new Set(cells.filter((cell) => !spared.has(cell)));
}

/** For longer ships the smallest set is hard to find, so use the family of diagonals with the fewest cells. */
function diagonalPattern(size: number, length: number, ships: readonly Ship[]): Set<Cell> {
  const inPlay = [...new Set(ships.flat())];
  const patterns = [1, length - 1].flatMap((slope) =>
    range(length).map((offset) =>
      inPlay.filter((cell) => (Math.floor(cell / size) + slope * (cell % size)) % length === offset),
    ),
  );
  const fewest = Math.min(...patterns.map((pattern) => pattern.length));
  return new Set(patterns.filter((pattern) => pattern.length === fewest).flat());
}

/** The cells of the smallest sets of shots that are certain to hit the shortest ship afloat. */
export function searchPatternOf({ placementIndex, afloat, open }: Constraints): ReadonlySet<Cell> {
  const shortest = required(
    placementIndex.classes[afloat.findLastIndex((count) => count > 0)],
    'ship afloat',
  );
  const ships = membersOf(open, shortest).map((place) => shipIn(placementIndex, place));
  const { size } = placementIndex.rules;
  return shortest.length === 2 ? patternForPairs(size, ships) : diagonalPattern(size, shortest.length, ships);
}
