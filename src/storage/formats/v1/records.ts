// Version 1's records have the last 50 games, which become entries, and totals, which become a carryover.
import * as v from 'valibot';
import { range } from '../../../engine/board/cells.ts';
import { LEVELS } from '../../../engine/bots/levels.ts';
import { hashText } from '../../../engine/random.ts';
import { accept, type Result, refuse } from '../../../engine/result.ts';
import type { Contents } from '../../backup/contents-summary.ts';
import { type GameDocument, isOver } from '../../games/game.ts';
import { dateOf, dayOf, entryOf } from '../../results/entry.ts';
import { Ledger } from '../../results/ledger.ts';
import { PastFleets } from '../../results/past-fleets.ts';
import type { Standing } from '../../results/standings.ts';
import { check, type FormatReader, readEach, readPart } from '../envelope.ts';
import { CalendarDate, Count, list, STANDING_FIELDS, UnknownList } from '../fields.ts';
import type { ReadError } from '../read-errors.ts';
import { readV1Game, V1Preset } from './game.ts';

const V1Standing = v.object({
  kind: v.picklist(['duel', 'pair', 'daily', 'challenge', 'led']),
  rules: v.optional(V1Preset),
  level: v.optional(v.picklist(LEVELS)),
  limit: v.optional(Count),
  ...STANDING_FIELDS,
});

const V1Daily = v.object({ game: v.looseObject({ date: CalendarDate }), streak: Count, bestStreak: Count });

const Fields = v.object({
  games: list(v.unknown(), 2000),
  standings: v.optional(v.unknown()),
  daily: v.optional(v.unknown()),
  hidingPlaces: v.optional(v.unknown()),
});

/** Longer than any real streak. The limit stops a corrupt number from filling the storage with ids. */
const MAX_STREAK_DAYS = 4000;

/** Fingerprints are stored and compared across releases, so neither this hash nor its inputs may change. */
export function fingerprintOf(data: unknown): string {
  return (hashText(JSON.stringify(data)) >>> 0).toString(36);
}

function readFinished(data: unknown): Result<GameDocument, ReadError> {
  const read = readV1Game(data);
  if (!read.ok) return read;
  const { game } = read.value;
  return isOver(game)
    ? accept({ ...read.value, finishedOn: game.date ?? null })
    : refuse({ code: 'bad-shots' });
}

function readStanding(data: unknown): Result<Standing, ReadError> {
  const checked = check(V1Standing, data);
  if (!checked.ok) return checked;
  const { kind, rules, level, limit, ...figures } = checked.value;
  const { played } = figures;
  // These hunts always end with the fleet sunk, but version 1 wrongly counted one over par as a loss.
  const isHunt = kind === 'daily' || kind === 'challenge';
  const allWon = isHunt && { wins: played, streak: played, bestStreak: played };
  return accept({ category: [kind, rules, limit, level].filter(Boolean).join('/'), ...figures, ...allWon });
}

function idsOfStreak({ game, streak }: v.InferOutput<typeof V1Daily>): string[] {
  return range(Math.min(streak, MAX_STREAK_DAYS)).map((back) => `daily-${dateOf(dayOf(game.date) - back)}`);
}

export const V1_RECORDS_FORMAT: FormatReader<Contents> = {
  name: 'miniflota-records',
  version: 1,
  read: (fields, { unreadable }) => {
    const checked = check(Fields, fields);
    if (!checked.ok) return checked;
    const old = checked.value;
    const daily = readPart(v.optional(V1Daily), old.daily, unreadable);
    const isDailyListed = old.games.some(
      (game) => v.is(v.object({ id: v.unknown() }), game) && game.id === daily?.game.id,
    );
    const listed = [...old.games, ...(daily && !isDailyListed ? [daily.game] : [])].reverse();
    const games = readEach(listed, unreadable, readFinished);
    const totals = readPart(UnknownList, old.standings, unreadable) ?? [];
    const standings = readEach(totals, unreadable, readStanding);
    const bests = standings.flatMap(({ best }) => (best ? [best] : []));
    const carryover = {
      fingerprints: [
        fingerprintOf(fields),
        ...games.map(({ game }) => fingerprintOf([game.id, game.match.events])),
        ...bests.map(fingerprintOf),
      ],
      ids: [...new Set([...games.map(({ game }) => game.id), ...(daily ? idsOfStreak(daily) : [])])],
      standings,
      longestDailyStreak: daily?.bestStreak ?? 0,
    };
    const records = {
      ledger: Ledger.of(games.map(({ game, finishedOn }) => entryOf(game, finishedOn))),
      carryovers: [carryover],
      pastFleets: readPart(PastFleets, old.hidingPlaces, unreadable) ?? {},
    };
    return accept({ settings: null, records, games });
  },
};
