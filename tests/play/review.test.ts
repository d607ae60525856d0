import { expect, test, vi } from 'vitest';
import { oddsOf } from '../../src/engine/analysis.ts';
import { reckon } from '../../src/engine/odds/verdicts.ts';
import { allLayouts } from '../../src/engine/sea/layouts.ts';
import { hide, shoot } from '../../src/engine/sea/waters.ts';
import { Review } from '../../src/play/review.ts';
import { duel, led } from '../support/games.ts';

const analyse = async (name, ...args) => ({ oddsOf })[name](...args);

test.each([
  ['mini', duel('review', undefined, 'mini'), 0],
  ['sonar, from the enemy’s side', duel('review', undefined, 'sonar'), 1],
  ['the LED board, with repeated shots', led('review', 99), 0],
])('the odds of a review equal a count by brute force: %s', async (_, { match }, side) => {
  const review = new Review(match, analyse);
  review.turnTo(side);
  await vi.waitUntil(() => review.verdicts.value.length === review.shotCount.value, { timeout: 60_000 });

  // Every layout is hunted with the same shots, and dropped at its first different answer.
  let rivals = allLayouts(review.rules).map((fleet) => hide(review.rules, fleet));
  for (const { answer, chance, best, ruledOut } of review.verdicts.value) {
    const counts = rivals[0].chart.marks.map(() => 0);
    for (const { fleet, chart } of rivals)
      for (const cell of fleet.flat()) counts[cell] += Number(chart.marks[cell] === 'unknown');
    const left = rivals
      .map((waters) => shoot(waters, answer.cell))
      .filter((shot) => JSON.stringify(shot.answer) === JSON.stringify(answer));
    expect(chance).toBeCloseTo(counts[answer.cell] / rivals.length, 9);
    expect(best.chance).toBeCloseTo(Math.max(...counts) / rivals.length, 9);
    expect(ruledOut).toBeCloseTo(1 - left.length / rivals.length, 9);
    rivals = left.map(({ waters }) => waters);
  }
});

test('luck is hits against expected hits, and shots with no chance are named', () => {
  const shot = (result, chance) => ({ answer: { result }, chance, best: { chance: 0.5 } });
  expect(reckon([shot('hit', 0.25), shot('water', 0), shot('sunk', 0.5)])).toEqual({
    hits: [0, 1, 1, 2],
    expected: [0, 0.25, 0.25, 0.75],
    luck: 'lucky',
    goodShots: 1,
    hopeless: [1],
  });
  expect(reckon([shot('water', 0.5), shot('water', 0.5)]).luck).toBe('unlucky');
});
