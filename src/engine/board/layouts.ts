import { createCache } from '../cache.ts';
import type { Random } from '../random.ts';
import { type Cell, cellAt, positionOf } from './cells.ts';
import { packFleet } from './packing-search.ts';
import { isLand, type Rules } from './rules.ts';
import { claimedBy, type Fleet, possibleShips, type Ship } from './ships.ts';

interface Option {
  readonly ship: Ship;
  readonly claim: readonly Cell[];
}

const optionsByRules = new WeakMap<Rules, readonly (readonly Option[])[]>();

/** For each ship of the fleet, every position that it could have on an empty board. */
function optionsFor(rules: Rules): readonly (readonly Option[])[] {
  const options =
    optionsByRules.get(rules) ??
    rules.fleet.map((length) =>
      possibleShips(rules.size, length)
        .filter((ship) => !ship.some((cell) => isLand(rules, cell)))
        .map((ship) => ({ ship, claim: claimedBy(rules, ship) })),
    );
  optionsByRules.set(rules, options);
  return options;
}

/** Lists every legal layout once, treating ships of equal length as identical. Use it only for small boards. */
export function allLayouts(rules: Rules): Fleet[] {
  const options = optionsFor(rules);
  const layouts: Fleet[] = [];
  const extend = (fleet: Fleet, claimed: ReadonlySet<Cell>, previous: number): void => {
    const next = options[fleet.length];
    if (!next) {
      layouts.push(fleet);
      return;
    }
    const isTwin = rules.fleet[fleet.length] === rules.fleet[fleet.length - 1];
    next.forEach(({ ship, claim }, index) => {
      if ((isTwin && index <= previous) || ship.some((cell) => claimed.has(cell))) return;
      const isLast = fleet.length + 1 === options.length;
      extend([...fleet, ship], isLast ? claimed : new Set([...claimed, ...claim]), index);
    });
  };
  extend([], new Set(), -1);
  return layouts;
}

const fits = createCache<boolean>(256);

/** Whether the fleet has any legal layout. */
export function fleetFits(rules: Rules): boolean {
  const { size, fleet, shipsMayTouch, land } = rules;
  return fits(`${size}/${fleet}/${shipsMayTouch}/${land}`, () => packFleet(rules, []) !== null);
}

/** Makes one random try at a whole fleet around the `fixed` ships. Returns null if two ships collide. */
function tryFleet(
  rules: Rules,
  random: Random,
  fixed: readonly (Ship | null)[],
  claimed: Uint8Array,
): Fleet | null {
  const fleet: Ship[] = [];
  for (const [slot, options] of optionsFor(rules).entries()) {
    const fixedShip = fixed[slot];
    if (fixedShip) {
      fleet.push(fixedShip);
      continue;
    }
    const { ship, claim } = random.pick(options);
    if (ship.some((cell) => claimed[cell])) return null;
    for (const cell of claim) claimed[cell] = 1;
    fleet.push(ship);
  }
  return fleet;
}

/** Picks one of the four ways to flip the board. Applying the same flip twice restores the original. */
function randomMirror(size: number, random: Random): (ship: Ship) => Ship {
  const [flipsRows, flipsCols] = [random.below(2), random.below(2)];
  const flip = (cell: Cell): Cell => {
    const { row, col } = positionOf(size, cell);
    return cellAt(size, { row: flipsRows ? size + 1 - row : row, col: flipsCols ? size + 1 - col : col });
  };
  return (ship) => ship.map(flip).sort((a, b) => a - b);
}

const SHUFFLE_ROUNDS = 20;

/** The packing search fills one corner first. So pick the corner at random, then move the ships at random. */
function searchFleet(rules: Rules, random: Random, fixed: readonly (Ship | null)[]): Fleet | null {
  const mirror = randomMirror(rules.size, random);
  const mirrored = fixed.map((ship) => ship && mirror(ship));
  const flipped = { ...rules, land: mirror(rules.land ?? []) };
  const packed = (packFleet(flipped, mirrored, random) ?? packFleet(flipped, mirrored))?.map(mirror);
  // With land, the search may succeed only from the unflipped corner, which is the one that validation tried.
  const fleet = packed ?? packFleet(rules, fixed)?.slice();
  if (!fleet) return null;
  for (let round = 0; round < SHUFFLE_ROUNDS; round++) {
    for (const [slot, options] of optionsFor(rules).entries()) {
      if (fixed[slot]) continue;
      const taken = new Set(fleet.filter((_, other) => other !== slot).flat());
      fleet[slot] = random.pick(options.filter(({ claim }) => !claim.some((cell) => taken.has(cell)))).ship;
    }
  }
  return fleet;
}

/** The tightest preset needs about 4,000 tries on an empty board, so presets never fall back to the search. */
const MAX_TRIES = 200_000;

/**
 * Fills the empty slots of `fixed`, choosing uniformly among all the ways to do so. A collision restarts the whole
 * draw, because retrying only the last ship would favour layouts that leave it little room. If every try fails, a
 * search finds a layout, though not uniformly. Returns null if the search finds no room either.
 */
export function completeFleet(rules: Rules, random: Random, fixed: readonly (Ship | null)[]): Fleet | null {
  const claimedByFixed = new Uint8Array(rules.size ** 2);
  for (const cell of fixed.flatMap((ship) => (ship ? claimedBy(rules, ship) : []))) claimedByFixed[cell] = 1;
  const claimed = new Uint8Array(claimedByFixed.length);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    claimed.set(claimedByFixed);
    const fleet = tryFleet(rules, random, fixed, claimed);
    if (fleet) return fleet;
  }
  return searchFleet(rules, random, fixed);
}

/** A fleet drawn from all legal layouts: uniformly, unless the board is very crowded. */
export function drawFleet(rules: Rules, random: Random): Fleet {
  const fleet = completeFleet(rules, random, []);
  if (!fleet) throw new Error('The fleet does not fit the board');
  return fleet;
}
