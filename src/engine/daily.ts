import { fleetFor } from './record.ts';
import type { RuleSetId } from './rules.ts';
import type { Fleet } from './ships.ts';

export const DAILY_RULES: RuleSetId = 'sonar';

/** Also the seed of the day's fleet, so it must never change. Dates are calendar days, as YYYY-MM-DD. */
export function dailyId(date: string): string {
  return `daily-${date}`;
}

export function dailyFleet(date: string): Fleet {
  return fleetFor(dailyId(date), DAILY_RULES);
}

/** Both dates are read as UTC midnights, where every day has 24 hours. */
export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / 86_400_000;
}
