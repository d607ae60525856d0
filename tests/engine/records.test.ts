import { describe, expect, test } from 'vitest';
import { dailyFleet } from '../../src/engine/daily.ts';
import { newDuel } from '../../src/engine/record.ts';
import { dailyStreak, finishedGame, NO_RECORDS, withGame } from '../../src/engine/records.ts';
import { cell, fleet, named } from '../support/boards.ts';
import { daily, duel, pair } from '../support/records.ts';

const OWN = fleet('1 1,1 2', '4 4', '7 7');
const counted = (...games) => games.reduce(withGame, NO_RECORDS);

/** A duel on the seed `harbour`, where the player starts. Each side's shots are given in order. */
function played(id, ours, theirs, hints = []) {
  const shots = ours
    .flatMap((shot, turn) => [shot, theirs[turn]])
    .filter(Boolean)
    .map((shot) => cell(shot));
  return { ...newDuel({ id, seed: 'harbour', rules: 'mini', level: 'captain' }, OWN), shots, hints };
}
const [HITS, MISSES] = [
  ['6 6', '7 6', '3 2', '2 4'],
  ['5 1', '5 2', '6 1', '6 2'],
];
const quickWin = (id, hints) => played(id, HITS, MISSES.slice(0, 3), hints);
const slowWin = (id) => played(id, ['1 7', ...HITS], MISSES);
const loss = (id) => played(id, MISSES, ['1 1', '1 2', '4 4', '7 7']);

test('wins, streaks, stars and the best score are counted, each game once', () => {
  const { standings, games } = counted(slowWin('a'), quickWin('b'), quickWin('b'), loss('c'), slowWin('d'));
  expect(games.map(({ id }) => id)).toEqual(['d', 'c', 'b', 'a']);
  expect(standings).toEqual([
    {
      kind: 'duel',
      rules: 'mini',
      level: 'captain',
      played: 4,
      wins: 3,
      streak: 1,
      bestStreak: 2,
      stars: 10,
      best: { id: 'b', score: 4250, shots: 4 },
    },
  ]);
});

test('a game with hints sets no best', () => {
  expect(counted(slowWin('a'), quickWin('b', [0])).standings[0].best.id).toBe('a');
});

test('the Admiral is shown the fleets of finished duels only', () => {
  expect(counted(loss('a'), pair('b'), daily('2027-01-01')).hidingPlaces).toEqual({ mini: [OWN] });
});

describe('the daily', () => {
  test.each([
    ['2026-12-25', ['6 2,6 3', '2 6', '6 7']],
    ['2027-01-01', ['5 5,5 6', '2 6', '7 4']],
    ['2028-02-29', ['5 2,6 2', '2 3', '2 1']],
    ['2035-07-04', ['2 4,3 4', '6 3', '7 6']],
  ])('of %s never changes', (date, ships) => {
    expect(dailyFleet(date).map((ship) => ship.map((part) => named(part)).join(','))).toEqual(ships);
  });

  test('streak runs over month ends and clock changes, and breaks after a missed day', () => {
    const records = counted(
      ...[
        '2027-03-25',
        '2027-03-27',
        '2027-03-28',
        '2027-03-29',
        '2027-03-30',
        '2027-03-31',
        '2027-04-01',
      ].map((date) => daily(date)),
    );
    expect(['2027-04-01', '2027-04-02', '2027-04-03'].map((today) => dailyStreak(records, today))).toEqual([
      6, 6, 0,
    ]);
    expect(withGame(records, daily('2027-03-01')).daily).toBe(records.daily);
  });

  test('outlasts the last 50 games, so it cannot be tried again', () => {
    const records = counted(
      daily('2027-01-01'),
      ...Array.from({ length: 55 }, (_, game) => duel(`game${game}`)),
    );
    expect(records.games).toHaveLength(50);
    expect(finishedGame(records, 'daily-2027-01-01').date).toBe('2027-01-01');
  });
});
