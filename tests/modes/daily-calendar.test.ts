import { expect, test } from 'vitest';
import { dailyFleet } from '../../src/engine/match/daily.ts';
import { describeDay } from '../../src/modes/daily/day-result.tsx';
import { resultsIn } from '../../src/modes/daily/history.ts';
import { histogramOf, monthOf } from '../../src/modes/daily/month-and-histogram.ts';
import { FIRST_DATE, newArchived, newDaily, numberOf } from '../../src/modes/daily/puzzle.ts';
import { currentStreak } from '../../src/modes/daily/streak.ts';
import { deviceWith } from '../support/device.ts';
import { daily, fired, hinted, playedOn } from '../support/games.ts';

const inFourShots = (make, date, par) => fired(make(date, par), ...dailyFleet(date).flat());
const records = deviceWith(
  inFourShots(newDaily, '2028-02-28', 9),
  inFourShots(newArchived, '2028-02-29', 4),
  inFourShots(newArchived, '2028-02-28', 1),
  inFourShots(newDaily, '2028-03-01', 2),
).records.value;
const history = { firstDate: FIRST_DATE, today: '2028-03-01', results: resultsIn(records) };

test('the puzzles are numbered from the first of 2026', () => {
  expect(['2026-01-01', '2026-12-25', '2028-03-01'].map(numberOf)).toEqual([1, 359, 791]);
});

test('a day played later shows in the calendar and the histogram, but not in the streak', () => {
  expect([...monthOf(history, 1).slice(-3), monthOf(history, 0)[0]].map(({ result }) => result)).toEqual([
    undefined,
    { overPar: -5, isLate: false, isAssisted: false },
    { overPar: 0, isLate: true, isAssisted: false },
    { overPar: 2, isLate: false, isAssisted: false },
  ]);
  expect(histogramOf(history)).toEqual([1, 1, 1, 0, 0]);
  expect(currentStreak(records, history.today)).toBe(1);
});

test('a day with a hint is marked', () => {
  const results = resultsIn(deviceWith(playedOn(hinted(daily('2028-03-01', 0)))).records.value);
  expect(describeDay(monthOf({ ...history, results }, 0)[0])).toMatch(
    /^Mar 1, today, Assisted: \d+ over par/,
  );
});

test('a month has all its days, and only those from the first puzzle until today can be played', () => {
  const playable = (back) => monthOf(history, back).filter(({ isPlayable }) => isPlayable).length;
  expect([0, 1, 3].map((back) => monthOf(history, back).length)).toEqual([31, 29, 31]);
  expect([0, 1, 26, 27].map(playable)).toEqual([1, 29, 31, 0]);
});
