import { dayOf } from '../../storage/results/entry.ts';
import type { Records } from '../../storage/results/stored-results.ts';
import { resultsIn } from './history.ts';

function daysDone(records: Records): Set<number> {
  const days = new Set<number>();
  resultsIn(records).forEach(({ isLate }, date) => void (isLate || days.add(dayOf(date))));
  return days;
}

function streakUpTo(last: number, days: ReadonlySet<number>): number {
  let streak = 0;
  while (days.has(last - streak)) streak++;
  return streak;
}

/** The days in a row up to today. The streak lasts until a whole day is missed, and future dates are ignored. */
export function currentStreak(records: Records, today: string): number {
  const days = daysDone(records);
  return streakUpTo(dayOf(today), days) || streakUpTo(dayOf(today) - 1, days);
}

export function longestStreak(records: Records): number {
  const days = daysDone(records);
  const streaks = [...days].filter((day) => !days.has(day + 1)).map((last) => streakUpTo(last, days));
  return Math.max(0, ...streaks, ...records.carryovers.map((each) => each.longestDailyStreak));
}
