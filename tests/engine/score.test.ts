import { expect, test } from 'vitest';
import { startMatch } from '../../src/engine/match/match.ts';
import { hitPoints, scorecardOf } from '../../src/engine/match/score.ts';
import { viewOf } from '../../src/engine/match/view.ts';
import { cell, chartAfter, fleet, mini } from '../support/boards.ts';
import { fired, placed } from '../support/games.ts';

const answers = (pattern) => [...pattern].map((letter) => ({ result: letter === 'x' ? 'hit' : 'water' }));

test.each([
  ['...', 0],
  ['x.x', 200],
  ['.xxx', 600],
  ['xxxxxxx', 2500],
])('the shots %s earn %i', (pattern, points) => {
  expect(hitPoints(answers(pattern))).toBe(points);
});

test('a win adds bonuses for ships afloat and few shots; a defeat keeps its hits and earns no star', () => {
  const ships = fleet('4 4,4 5', '1 1', '7 7');
  const start = { match: startMatch({ rules: mini, first: 0, isHunt: false }) };
  const shots = ['4 4', '1 1', '4 5', '7 1', '1 1', '7 2', '7 7'].map((shot) => cell(shot));
  const { match } = fired(placed(placed(start, 0, ships), 1, ships), ...shots);
  expect(scorecardOf(viewOf(match, 0))).toEqual({
    shots: 4,
    accuracy: 1,
    points: { hits: 1000, victory: 1000, survivors: 600, par: 0, economy: 1350 },
    total: 3950,
    stars: 3,
  });
  expect(scorecardOf(viewOf(match, 1))).toMatchObject({ shots: 3, total: 100, stars: 0 });
});

test('a torpedo is one shot, however much water it crosses', () => {
  const rules = { ...mini, weapons: { radar: 0, torpedo: 1, barrage: 0 } };
  const torpedo = { type: 'torpedo', axis: 'row', line: 4 };
  const chart = chartAfter(rules, fleet('4 4,4 5', '1 1', '7 7'), torpedo, '2 7');
  expect(scorecardOf({ rules, enemy: { chart } }).accuracy).toBe(0.5);
});
