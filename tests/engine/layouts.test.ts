import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/board/cells.ts';
import { allLayouts, completeFleet, drawFleet, fleetFits } from '../../src/engine/board/layouts.ts';
import { claimedBy, isLegalFleet, possibleShips } from '../../src/engine/board/ships.ts';
import { randomFor } from '../../src/engine/random.ts';
import { cell, fleet, mini } from '../support/boards.ts';

const apart = (size, lengths) => ({ size, fleet: lengths, shipsMayTouch: false });
const touching = (size, lengths) => ({ size, fleet: lengths, shipsMayTouch: true });
const key = (layout) => layout.map(String).sort().join('|');

describe('all layouts', () => {
  test.each([
    [mini, 53_312],
    [apart(5, [2, 2, 1, 1]), 10_686],
    [apart(7, [1, 1, 1]), 11_860],
    [apart(5, [1, 1, 1, 1]), 1_987],
    [apart(5, [3, 3, 3, 3]), 30],
    [apart(5, [3, 3, 3, 3, 2]), 0],
    [touching(4, [3, 2]), 264],
    [touching(5, [4, 3, 2]), 9_024],
  ])('%j has %i, all different', (rules, count) => {
    const layouts = allLayouts(rules);
    expect(layouts).toHaveLength(count);
    expect(new Set(layouts.map(key)).size).toBe(count);
  });

  test.each([
    [mini, [4212, 4520, 4406, 4421, 4406, 4520, 4212]],
    [apart(5, [2, 2, 1, 1]), [3495, 2962, 2661, 2962, 3495]],
  ])('%j covers its first row as often as known', (rules, counts) => {
    const cells = allLayouts(rules).flat(2);
    expect(counts.map((_, col) => cells.filter((each) => each === col).length)).toEqual(counts);
  });
});

/** Every fleet of 1 to `maxShips` ships, each with its longest ship first. */
function fleetsOf(maxShips, longest = 5) {
  if (maxShips === 0) return [];
  return range(longest).flatMap((less) =>
    [[], ...fleetsOf(maxShips - 1, longest - less)].map((rest) => [longest - less, ...rest]),
  );
}

/** Brute force: tries each ship everywhere, equal ships in one order only. */
function hasLayout(rules) {
  const options = rules.fleet.map((length) =>
    possibleShips(rules.size, length).map((ship) => ({ ship, claim: claimedBy(rules, ship) })),
  );
  const extend = (slot, claimed, previous) =>
    slot === options.length ||
    options[slot].some(
      ({ ship, claim }, index) =>
        (rules.fleet[slot] !== rules.fleet[slot - 1] || index > previous) &&
        !ship.some((part) => claimed.includes(part)) &&
        extend(slot + 1, [...claimed, ...claim], index),
    );
  return extend(0, [], -1);
}

describe('whether a fleet fits', () => {
  test.each([
    [apart(5, [3, 3, 3, 3]), true],
    [apart(5, [3, 3, 3, 3, 2]), false],
    [apart(8, [5, 4, 4, 3, 3, 2, 1, 1, 1, 1]), true],
    [apart(9, [5, 5, 4, 4, 4, 4, 4, 4, 4, 1]), false],
    [touching(5, [5, 5, 5, 5, 5]), true],
    [touching(5, [5, 5, 5, 5, 5, 1]), false],
  ])('%j: %s', (rules, fits) => {
    expect(fleetFits(rules)).toBe(fits);
  });

  test.each([
    ['5×5, apart', fleetsOf(7).map((lengths) => apart(5, lengths))],
    ['6×6, apart', fleetsOf(5).map((lengths) => apart(6, lengths))],
    ['4×4, touching', fleetsOf(5, 4).map((lengths) => touching(4, lengths))],
  ])('agrees with brute force: %s', (_, ruleSets) => {
    expect(ruleSets.filter((rules) => fleetFits(rules) !== hasLayout(rules))).toEqual([]);
  });
});

describe('a drawn fleet', () => {
  test('is uniform over the legal layouts', () => {
    const rules = apart(4, [2, 1, 1]);
    const seen = new Map(allLayouts(rules).map((layout) => [key(layout), 0]));
    const [kinds, each] = [seen.size, 100];
    for (let draw = 0; draw < kinds * each; draw++) {
      const drawn = key(drawFleet(rules, randomFor(String(draw), 'fleet')));
      seen.set(drawn, seen.get(drawn) + 1);
    }
    expect(seen.size).toBe(kinds);
    const chiSquared = [...seen.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
    expect(Math.abs(chiSquared - kinds)).toBeLessThan(4 * Math.sqrt(2 * kinds));
  });

  test('keeps the ships already placed', () => {
    const legal = new Set(allLayouts(mini).map(key));
    for (let seed = 0; seed < 200; seed++) {
      const whole = completeFleet(mini, randomFor(String(seed), 'test'), [null, [cell('4 4')], null]);
      expect(whole[1]).toEqual([cell('4 4')]);
      expect(legal.has(key(whole))).toBe(true);
    }
  });

  test('is legal, varied and keeps a placed ship on a board too crowded for random tries', () => {
    const rules = apart(8, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
    const fleets = range(5).map((seed) => drawFleet(rules, randomFor(String(seed), 'fleet')));
    expect(new Set(fleets.map(key)).size).toBe(5);
    for (const drawn of fleets) {
      const whole = completeFleet(rules, randomFor('a', 'test'), [null, drawn[1]]);
      expect(whole[1]).toEqual(drawn[1]);
      expect([drawn, whole].map((ships) => isLegalFleet(rules, ships))).toEqual([true, true]);
    }
  });

  test('is null where there is no room', () => {
    expect(completeFleet(apart(3, [1, 1]), randomFor('a', 'test'), fleet('1 5'))).toBeNull();
  });
});
