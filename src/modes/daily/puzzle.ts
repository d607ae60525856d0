import { DAILY_RULES, dailyFleet, dailyId } from '../../engine/match/daily.ts';
import type { Game } from '../../storage/games/game.ts';
import { newHunt } from '../../storage/games/new-game.ts';
import { dayOf } from '../../storage/results/entry.ts';

export const ARCHIVE_PREFIX = 'archive-';
export const FIRST_DATE = '2026-01-01';

export function numberOf(date: string): number {
  return dayOf(date) - dayOf(FIRST_DATE) + 1;
}

export function newDaily(date: string, par: number): Game {
  return newHunt({ id: dailyId(date), mode: 'daily', par, date }, DAILY_RULES, dailyFleet(date));
}

/** A past day's puzzle. Its id has a different prefix, so it never counts for the streak. */
export function newArchived(date: string, par: number): Game {
  return newHunt({ id: ARCHIVE_PREFIX + date, mode: 'archive', par, date }, DAILY_RULES, dailyFleet(date));
}
