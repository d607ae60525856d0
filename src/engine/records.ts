import { daysBetween } from './daily.ts';
import { viewOfDevice } from './device.ts';
import type { PlayedRecord } from './game.ts';
import { replayLed } from './led-record.ts';
import { type Level, MEMORY_LENGTH } from './opponents/seat.ts';
import { type BattleRecord, computerOf, replay } from './record.ts';
import { expectOk } from './result.ts';
import type { RuleSetId } from './rules.ts';
import { scorecardOf } from './score.ts';
import type { Fleet } from './ships.ts';
import { viewOf } from './view.ts';

export const HISTORY_LENGTH = 50;

/** What a game is compared with: others of its kind, rules and level or limit. */
export interface Category {
  readonly kind: PlayedRecord['kind'];
  readonly rules?: RuleSetId;
  readonly level?: Level;
  readonly limit?: number;
}

export interface Standing extends Category {
  readonly played: number;
  readonly wins: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly stars: number;
  /** The best win without hints. On the LED board, the score is the attempts that were left. */
  readonly best: { readonly id: string; readonly score: number; readonly shots: number } | null;
}

/** All that is remembered of finished games. It has a fixed greatest size. */
export interface Records {
  /** Newest first. */
  readonly games: readonly PlayedRecord[];
  readonly standings: readonly Standing[];
  /** The latest daily puzzle, which must outlast the history, and the days in a row that end with it. */
  readonly daily: {
    readonly game: BattleRecord;
    readonly streak: number;
    readonly bestStreak: number;
  } | null;
  readonly hidingPlaces: Partial<Record<RuleSetId, readonly Fleet[]>>;
}

export const NO_RECORDS: Records = { games: [], standings: [], daily: null, hidingPlaces: {} };

export function categoryOf(record: PlayedRecord): Category {
  if (record.kind === 'led') return { kind: 'led', limit: record.limit };
  const level = computerOf(record)?.level;
  return { kind: record.kind, rules: record.rules, ...(level && { level }) };
}

const keyOf = ({ kind, rules, level, limit }: Category): string => String([kind, rules, level, limit]);

export function standingOf({ standings }: Records, record: PlayedRecord): Standing | undefined {
  return standings.find((standing) => keyOf(standing) === keyOf(categoryOf(record)));
}

export interface Summary {
  readonly isWin: boolean;
  readonly score: number;
  readonly shots: number;
  readonly stars: number;
}

/** How a finished game went for side 0. A solo hunt always ends sunk, so there a win is reaching par. */
export function summaryOf(record: PlayedRecord): Summary {
  if (record.kind === 'led') {
    const { outcome, attemptsLeft } = viewOfDevice(expectOk(replayLed(record)));
    return { isWin: outcome === 'victory', score: attemptsLeft, shots: record.shots.length, stars: 0 };
  }
  const view = viewOf(expectOk(replay(record)), 0);
  const { total, shots, stars } = scorecardOf(view, record.par);
  return { isWin: view.outcome === 'victory' && shots <= (record.par ?? shots), score: total, shots, stars };
}

function standingAfter(before: Standing | undefined, record: PlayedRecord): Standing {
  const { played = 0, wins = 0, streak = 0, bestStreak = 0, stars = 0, best = null } = before ?? {};
  const standing = { ...categoryOf(record), played: played + 1, wins, streak, bestStreak, stars, best };
  // Either of two players may own the device, so their games are only counted.
  if (record.kind === 'pair') return standing;
  const { isWin, score, shots, stars: earned } = summaryOf(record);
  const run = isWin ? streak + 1 : 0;
  const isBest = isWin && record.hints.length === 0 && score > (best?.score ?? -1);
  return {
    ...standing,
    wins: wins + Number(isWin),
    streak: run,
    bestStreak: Math.max(bestStreak, run),
    stars: stars + earned,
    best: isBest ? { id: record.id, score, shots } : best,
  };
}

function dailyAfter(daily: Records['daily'], game: PlayedRecord): Records['daily'] {
  if (game.kind !== 'daily' || !game.date) return daily;
  const gap = daily?.game.date ? daysBetween(daily.game.date, game.date) : Number.POSITIVE_INFINITY;
  if (gap <= 0) return daily;
  const streak = gap === 1 && daily ? daily.streak + 1 : 1;
  return { game, streak, bestStreak: Math.max(daily?.bestStreak ?? 0, streak) };
}

/** A streak lasts until a whole day has been missed. */
export function dailyStreak({ daily }: Records, today: string): number {
  return daily?.game.date && daysBetween(daily.game.date, today) <= 1 ? daily.streak : 0;
}

function hidingPlacesAfter(places: Records['hidingPlaces'], game: PlayedRecord): Records['hidingPlaces'] {
  if (game.kind !== 'duel') return places;
  return {
    ...places,
    [game.rules]: [...(places[game.rules] ?? []), ...game.targets.slice(1)].slice(-MEMORY_LENGTH),
  };
}

export function finishedGame({ games, daily }: Records, id: string): PlayedRecord | undefined {
  return games.find((game) => game.id === id) ?? (daily?.game.id === id ? daily.game : undefined);
}

/** Counts a finished game, once. */
export function withGame(records: Records, game: PlayedRecord): Records {
  if (finishedGame(records, game.id)) return records;
  const before = standingOf(records, game);
  return {
    games: [game, ...records.games].slice(0, HISTORY_LENGTH),
    standings: [standingAfter(before, game), ...records.standings.filter((standing) => standing !== before)],
    daily: dailyAfter(records.daily, game),
    hidingPlaces: hidingPlacesAfter(records.hidingPlaces, game),
  };
}
