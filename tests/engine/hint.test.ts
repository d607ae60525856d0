import { describe, expect, test } from 'vitest';
import { hintFor } from '../../src/engine/bots/hint.ts';
import { LED_RULES } from '../../src/engine/led/led-board.ts';
import { PRESET_IDS, PRESETS } from '../../src/engine/match/presets.ts';
import { oddsOf } from '../../src/engine/odds/odds.ts';
import { randomFor } from '../../src/engine/random.ts';
import { blankChart, cellsMarked, isFleetSunk, withAnswer } from '../../src/engine/sea/chart.ts';
import { allLayouts, drawFleet } from '../../src/engine/sea/layouts.ts';
import { hide, shoot } from '../../src/engine/sea/waters.ts';
import { cell, fleet, mini } from '../support/boards.ts';

describe('a hint', () => {
  test.each(PRESET_IDS)('names an open cell, for a true reason, all through a %s game', (id) => {
    const rules = PRESETS[id];
    let waters = hide(rules, drawFleet(rules, randomFor('hint', 'fleet')));
    while (!isFleetSunk(waters.chart)) {
      const { chart } = waters;
      const { cell: suggested, chances, reason } = hintFor(chart);
      const best = Math.max(...cellsMarked(chart, 'unknown').map((each) => chances[each]));
      const isTrue = {
        certain: waters.fleet.flat().includes(suggested),
        finish: chart.marks.includes('hit'),
        likeliest: chances[suggested] > 0.95 * best,
        informative: chances[suggested] < best,
      };
      expect(chart.marks[suggested]).toBe('unknown');
      expect(isTrue[reason]).toBe(true);
      waters = shoot(waters, suggested).waters;
    }
  });

  test('follows up a hit, and says when it is certain', () => {
    const hit = shoot(hide(mini, fleet('1 1,1 2', '4 4', '7 7')), cell('1 1')).waters;
    expect(hintFor(hit.chart)).toMatchObject({ reason: 'finish', chances: oddsOf(hit.chart).chances });
    const { chart } = shoot(hit, cell('2 1')).waters;
    expect(hintFor(chart)).toMatchObject({ reason: 'certain', cell: cell('1 2') });
  });
});

describe('on the LED board', () => {
  test('following the hints wins all 10,686 layouts within 19 attempts', () => {
    const attempts = [];
    const reasons = new Set();
    // Layouts that have answered alike get the same hint, so all the games form one tree.
    const follow = (chart, layouts) => {
      if (layouts.length === 0) return;
      if (isFleetSunk(chart)) {
        attempts.push(chart.answers.length);
        return;
      }
      const { cell: shot, reason } = hintFor(chart);
      reasons.add(reason);
      follow(
        withAnswer(chart, { cell: shot, result: 'hit' }),
        layouts.filter((cells) => cells.includes(shot)),
      );
      follow(
        withAnswer(chart, { cell: shot, result: 'water' }),
        layouts.filter((cells) => !cells.includes(shot)),
      );
    };
    follow(
      blankChart(LED_RULES),
      allLayouts(LED_RULES).map((ships) => ships.flat()),
    );
    expect(attempts).toHaveLength(10_686);
    expect(Math.max(...attempts)).toBe(19);
    expect(reasons).toEqual(new Set(['safest', 'certain']));
  });

  test.each([6, 18])('with %i attempts nothing is sure, so the hint is the likeliest cell', (attempts) => {
    const { cell: shot, chances, reason } = hintFor(blankChart(LED_RULES), attempts);
    expect(reason).toBe('likeliest');
    expect(chances[shot]).toBe(Math.max(...chances));
  });
});
