import { describe, expect, test } from 'vitest';
import { hintFor } from '../../src/engine/advice/hint.ts';
import { shellsFor, usesLeft } from '../../src/engine/board/attacks.ts';
import { afterAttack, newBoard } from '../../src/engine/board/board-state.ts';
import { distanceBetween, range } from '../../src/engine/board/cells.ts';
import { allLayouts, drawFleet } from '../../src/engine/board/layouts.ts';
import { blankChart, distanceAt, isFleetSunk, withAnswer } from '../../src/engine/board/shot-chart.ts';
import { LED_RULES, ledRules } from '../../src/engine/led/led-board.ts';
import { PRESET_IDS, PRESETS } from '../../src/engine/match/presets.ts';
import { randomFor } from '../../src/engine/random.ts';
import { cell, chartAfter, fleet, mini } from '../support/boards.ts';
import { trials } from '../support/trial-count.ts';

function expectTrueReason({ chart, fleet: ships }, { cell: suggested, chances, reason }) {
  const { kind, marks, zone, numbers } = reason;
  const isShip = (each) => ships.flat().includes(each);
  const best = Math.max(...chances);
  const isOnRings =
    marks.length > 0 &&
    marks.every(
      (ping, index) =>
        distanceAt(chart, ping) === numbers[index] &&
        distanceBetween(chart.rules.size, ping, suggested) === numbers[index],
    );
  const followsHits = marks.length > 0 && marks.every((each) => chart.marks[each] === 'hit');
  const isTrue = {
    'last-on-ring': isOnRings && isShip(suggested),
    'must-go-on': followsHits && isShip(suggested),
    certain: isShip(suggested),
    'follow-up': followsHits,
    crossing: isOnRings && marks.length === 2,
    ring: isOnRings && zone.some(isShip),
    contact:
      zone.includes(suggested) &&
      zone.some(isShip) &&
      chart.reports.some(({ count }) => count === numbers[0]),
    scout: chart.rules.hasSonar,
    even: chances.every((chance) => chance === 0 || chance > best - 0.03),
    room: numbers[0] >= 2 && zone.includes(suggested),
    likeliest: chances[suggested] > 0.7 * best,
  };
  expect([kind, isTrue[kind], chart.marks[suggested]]).toEqual([kind, true, 'unknown']);
  // With weapons left, the hint may leave a certain hit for a weapon to take.
  if (usesLeft(chart).length === 0)
    expect(chances[suggested]).toBeGreaterThanOrEqual(best === 1 ? 1 : best / 2);
}

describe('a hint', { timeout: 30_000 }, () => {
  test.each(PRESET_IDS)('names a plausible cell, for a true reason, all through %s games', (id) => {
    const rules = PRESETS[id];
    for (const seed of range(rules.size > 7 ? 1 : trials(24))) {
      let board = newBoard(rules, drawFleet(rules, randomFor(`hint ${seed}`, 'fleet')));
      while (!isFleetSunk(board.chart)) {
        const hint = hintFor(board.chart, shellsFor(board.chart));
        expectTrueReason(board, hint);
        board = afterAttack(board, hint.attack);
      }
    }
  });

  test('follows up a hit, lights it, and says when it is certain', () => {
    const after = (...shots) => hintFor(chartAfter(mini, fleet('1 1,1 2', '4 4', '7 7'), ...shots));
    expect(after('1 1').reason).toMatchObject({ kind: 'follow-up', marks: [cell('1 1')] });
    expect(after('1 1', '2 1')).toMatchObject({ reason: { kind: 'must-go-on' }, cell: cell('1 2') });
  });
});

describe('on the LED board', () => {
  test('following the hints wins all 10,686 layouts within 19 attempts', () => {
    const attempts = [];
    const reasons = new Set();
    // Layouts that have given the same answers get the same hint, so all the games form one tree.
    const follow = (chart, layouts) => {
      if (layouts.length === 0) return;
      if (isFleetSunk(chart)) {
        attempts.push(chart.answers.length);
        return;
      }
      const { cell: shot, reason } = hintFor(chart);
      reasons.add(reason.kind);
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
    expect(reasons).toEqual(new Set(['safest', 'follow-up', 'certain']));
  });

  test.each([6, 18])('with %i attempts nothing is sure, so the hint is the likeliest cell', (attempts) => {
    const { cell: shot, chances, reason } = hintFor(blankChart(ledRules(attempts)));
    expect(reason.kind).not.toBe('safest');
    expect(chances[shot]).toBe(Math.max(...chances));
  });
});
