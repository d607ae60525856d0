import { DAILY_PREFIX } from '../../engine/match/daily.ts';
import type { App } from '../../shell/mode.ts';
import { dayOf } from '../../storage/results/entry.ts';
import { carryoverIds, type Records } from '../../storage/results/stored-results.ts';
import { ARCHIVE_PREFIX } from './puzzle.ts';

export interface DayResult {
  /** Null where version 1 stored only that the day was played. */
  readonly overPar: number | null;
  /** The puzzle was finished too late for the streak, or played from the calendar. */
  readonly isLate: boolean;
  readonly isAssisted: boolean;
}

/** The player's results by date. Dates are YYYY-MM-DD. */
export interface DailyHistory {
  readonly today: string;
  readonly results: ReadonlyMap<string, DayResult>;
}

/** A puzzle begun before midnight may be finished on the next day. */
const DAYS_OF_GRACE = 1;

/** The results by date. If merged devices played a date both on time and late, the on-time result wins. */
export function resultsIn(records: Records): Map<string, DayResult> {
  // Plain loops, because the menu runs this over every daily ever played before it can show the streak.
  const results = new Map<string, DayResult>();
  const addRecorded = (prefix: string): void => {
    for (const { id, day, shots, par, isAssisted } of records.ledger.entriesStartingWith(prefix)) {
      const date = id.slice(prefix.length);
      const isLate = prefix === ARCHIVE_PREFIX || day > dayOf(date) + DAYS_OF_GRACE;
      results.set(date, { overPar: shots - par, isLate, isAssisted });
    }
  };
  addRecorded(ARCHIVE_PREFIX);
  for (const id of carryoverIds(records, DAILY_PREFIX))
    results.set(id.slice(DAILY_PREFIX.length), { overPar: null, isLate: false, isAssisted: false });
  addRecorded(DAILY_PREFIX);
  return results;
}

export function historyOf({ profile, today }: App): DailyHistory {
  return { today: today.value, results: resultsIn(profile.records.value) };
}
