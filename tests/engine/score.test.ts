import { expect, test } from 'vitest';
import { withAnswer } from '../../src/engine/board/shot-chart.ts';
import { startMatch } from '../../src/engine/match/match.ts';
import { hitPoints, pointsForLast, scorecardOf } from '../../src/engine/match/score.ts';
import { viewOf } from '../../src/engine/match/view.ts';
import { cell, chartAfter, fleet, mini } from '../support/boards.ts';
import { fired, placed } from '../support/games.ts';

const SHIPS = fleet('4 4,4 5', '1 1', '7 7');
const pointsOn = (chart) => scorecardOf({ rules: chart.rules, opponent: { chart } }).points.hits;
const salvo = (...cells) => ({ type: 'fire', cells: cells.map((at) => cell(at)) });

function chartOfShots(pattern) {
  const answers = [...pattern].map((letter) => ({ result: letter === 'x' ? 'hit' : 'water' }));
  return { answers, reports: answers.map((answer) => ({ answers: [answer] })) };
}

test.each([
  ['...', 0],
  ['x.x', 200],
  ['.xxx', 600],
  ['xxxxxxx', 2500],
])('the shots %s earn %i', (pattern, points) => {
  expect(hitPoints(chartOfShots(pattern))).toBe(points);
});

test('a salvo earns the same in any order: its hits go on with the run, and then its water ends it', () => {
  const totals = [
    ['4 4', '1 1', '2 7'],
    ['4 4', '2 7', '1 1'],
    ['2 7', '4 4', '1 1'],
  ].map((picks) => pointsOn(chartAfter({ ...mini, hasSalvo: true }, SHIPS, '7 7', salvo(...picks), '4 5')));
  expect(totals).toEqual([700, 700, 700]);
});

test('a barrage earns the same whichever of its arms hits, and a torpedo’s wake ends a run', () => {
  const rules = { ...mini, weapons: { radar: 0, torpedo: 1, barrage: 1 } };
  const pointsWith = (use) => pointsOn(chartAfter(rules, fleet('4 4,5 4', '1 1', '7 7'), '7 7', use));
  expect(['4 4', '5 4'].map((at) => pointsWith({ type: 'barrage', cell: cell(at) }))).toEqual([600, 600]);
  expect(pointsWith({ type: 'torpedo', axis: 'row', line: 4 })).toBe(200);
});

test('the points that are shown as each shell lands add up to the salvo’s', () => {
  const before = chartAfter(mini, SHIPS, '7 7');
  const { answers } = chartAfter(mini, SHIPS, salvo('4 4', '2 7', '1 1'));
  const landed = (count) => answers.slice(0, count).reduce(withAnswer, before);
  expect([pointsForLast(landed(1)), pointsForLast(landed(3)), hitPoints(landed(3))]).toEqual([200, 300, 600]);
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
  expect(scorecardOf({ rules, opponent: { chart } }).accuracy).toBe(0.5);
});
