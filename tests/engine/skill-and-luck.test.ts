import { describe, expect, test } from 'vitest';
import { fleetsFitting } from '../../src/engine/advice/good-play.ts';
import { hintFor } from '../../src/engine/advice/hint.ts';
import { lossOfTurn } from '../../src/engine/advice/turn-loss.ts';
import { judge } from '../../src/engine/advice/verdicts.ts';
import { LED_LIMITS, ledRules } from '../../src/engine/led/led-board.ts';
import { DEFAULT_HOUSE_RULES, PRESETS } from '../../src/engine/match/presets.ts';
import { reviewsOf } from '../../tools/arena/skill-and-luck.ts';
import { cell, chartAfter, fleet } from '../support/boards.ts';
import { IS_LONG, trials } from '../support/trial-count.ts';

const QUICK = [
  ['mini', PRESETS.mini, 160],
  ['sonar', PRESETS.sonar, 240],
];
const SLOW = [
  ['arsenal', PRESETS.arsenal, 40],
  ['the LED board', ledRules(LED_LIMITS.normal), 40],
  ['standard', PRESETS.standard, 30],
  ['sea', PRESETS.sea, 20],
  ['salvo', PRESETS.salvo, 20],
  ['house rules', DEFAULT_HOUSE_RULES, 20],
];

describe.each(IS_LONG ? [...QUICK, ...SLOW] : QUICK)('under %s', { timeout: 600_000 }, (_, rules, games) => {
  /** Three standard errors, and 5% of a game for the estimates themselves. */
  const expectNoLuck = ({ chance, goodPlay }) =>
    expect(Math.abs(chance.mean)).toBeLessThan(3 * chance.error + 0.05 * goodPlay.mean);

  test('following the hints loses nothing to choices, and its luck averages zero', async () => {
    const figures = await reviewsOf(rules, 'hints', trials(games), 'skill');
    expect(figures.choices.max).toBeLessThan(0.01);
    expectNoLuck(figures);
  });

  test.each(['captain', 'random'])(
    'what the %s player loses goes to choices, not to luck',
    async (player) => {
      const figures = await reviewsOf(rules, player, trials(games), 'skill');
      expect(figures.choices.mean).toBeGreaterThan(
        (player === 'random' ? 0.08 : 0.02) * figures.goodPlay.mean,
      );
      expectNoLuck(figures);
    },
  );
});

test('a shot that cannot hit loses its turn, and a good search loses none while a hit waits', () => {
  const chart = chartAfter(PRESETS.mini, fleet('1 1,1 2', '4 4', '7 7'), '1 1');
  const lossAt = (at) => lossOfTurn(chart, judge(chart, hintFor(chart), cell(at)));
  expect([lossAt('2 2'), lossAt('1 2')]).toEqual([1, 0]);
  expect(lossAt('7 7')).toBeLessThan(0.01);
});

test('the fleets that good play is tried on all fit the chart', () => {
  const ships = fleet('1 1,1 2', '4 4', '7 7');
  const shots = ['4 4', '1 1', '6 2'];
  const chart = chartAfter(PRESETS.sonar, ships, ...shots);
  const fitting = fleetsFitting(chart, 30);
  expect(new Set(fitting.map(String)).size).toBeGreaterThan(5);
  for (const each of fitting) expect(chartAfter(PRESETS.sonar, each, ...shots)).toEqual(chart);
});
