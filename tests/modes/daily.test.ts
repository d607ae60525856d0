import { expect, test } from 'vitest';
import { dailyFleet } from '../../src/engine/match/daily.ts';
import { currentStreak, longestStreak } from '../../src/modes/daily/streak.ts';
import { named } from '../support/boards.ts';
import { clockAt, deviceWith, memoryStorage, openTab } from '../support/device.ts';
import { daily } from '../support/games.ts';

const finished = (...dates) => deviceWith(...dates.map((date) => daily(date))).records.value;

test.each([
  ['2026-12-25', ['6 2,6 3', '2 6', '6 7']],
  ['2027-01-01', ['5 5,5 6', '2 6', '7 4']],
  ['2028-02-29', ['5 2,6 2', '2 3', '2 1']],
  ['2035-07-04', ['2 4,3 4', '6 3', '7 6']],
])('the fleet of %s never changes', (date, ships) => {
  expect(dailyFleet(date).map((ship) => ship.map((part) => named(part)).join(','))).toEqual(ships);
});

test('the streak runs over month ends and clock changes, and breaks after a missed day', () => {
  const records = finished(
    ...[25, 27, 28, 29, 30, 31].map((day) => `2027-03-${day}`),
    '2027-04-01',
    '2027-03-01',
  );
  expect(['2027-04-01', '2027-04-02', '2027-04-03'].map((today) => currentStreak(records, today))).toEqual([
    6, 6, 0,
  ]);
  expect(longestStreak(records)).toBe(6);
});

test('one puzzle finished with the clock a year ahead does not freeze the streak', () => {
  const records = finished('2027-03-01', '2027-03-02', '2028-03-02', '2027-03-03', '2027-03-04');
  expect([currentStreak(records, '2027-03-04'), longestStreak(records)]).toEqual([4, 4]);
});

test.each([
  ['2027-03-01', 3],
  ['2027-03-02', 3],
  ['2027-03-03', 2],
])('the puzzle of 1 March, finished on %s, makes a streak of %i with the next two', (finishedOn, streak) => {
  const tab = openTab(memoryStorage(), clockAt(finishedOn));
  for (const day of [1, 2, 3]) tab.games.begin(daily(`2027-03-0${day}`));
  const records = tab.records.value;
  expect([currentStreak(records, '2027-03-03'), longestStreak(records)]).toEqual([streak, streak]);
});
