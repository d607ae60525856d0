import type { Fleet } from '../board/ships.ts';
import { PRESETS } from './presets.ts';
import { fleetFor } from './seeds.ts';

export const DAILY_RULES = PRESETS.sonar;
export const DAILY_PREFIX = 'daily-';

/** Also the seed of the day's fleet, so it must never change. */
export function dailyId(date: string): string {
  return DAILY_PREFIX + date;
}

export function dailyFleet(date: string): Fleet {
  return fleetFor(dailyId(date), DAILY_RULES);
}
