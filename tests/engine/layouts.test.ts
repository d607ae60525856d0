import { describe, expect, test } from 'vitest';
import { allLayouts, completeFleet, drawFleet } from '../../src/engine/layouts.ts';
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

  test('is nothing where there is no room', () => {
    expect(completeFleet(apart(3, [1, 1]), randomFor('a', 'test'), fleet('1 5'))).toBeNull();
  });
});
