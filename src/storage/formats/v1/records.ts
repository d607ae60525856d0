// Version 1 of the records: the last 50 games, and totals of all. The games become entries, the totals a carryover.
import * as v from 'valibot';
import { LEVELS } from '../../../engine/bots/computer.ts';
import { hashText } from '../../../engine/random.ts';
import { accept, type Result, refuse } from '../../../engine/result.ts';
import { range } from '../../../engine/sea/cells.ts';
import type { Contents } from '../../backup/contents.ts';
import { type GameDocument, isOver } from '../../games/game.ts';
import { dateOf, dayOf, entryOf } from '../../results/entry.ts';
import { Ledger } from '../../results/ledger.ts';
import { HidingPlaces } from '../../results/past-fleets.ts';
import type { Standing } from '../../results/standings.ts';
import { check, type Readable, readEach, readPart } from '../envelope.ts';
import type { Fault } from '../faults.ts';
import { CalendarDate, Count, list, STANDING_FIGURES, Unread } from '../fields.ts';
import { readV1Game, V1Preset } from './game.ts';

const V1Standing = v.object({
  kind: v.picklist(['duel', 'pair', 'daily', 'challenge', 'led']),
  rules: v.optional(V1Preset),
  level: v.optional(v.picklist(LEVELS)),
  limit: v.optional(Count),
  ...STANDING_FIGURES,
});

const V1Daily = v.object({ game: v.looseObject({ date: CalendarDate }), streak: Count, bestStreak: Count });

const Fields = v.object({
  games: list(v.unknown(), 2000),
  standings: v.optional(v.unknown()),
  daily: v.optional(v.unknown()),
  hidingPlaces: v.optional(v.unknown()),
});

/** Longer than anybody's streak, so that a wrong figure cannot fill the storage. */
const MOST_DAYS = 4000;

export function markOf(data: unknown): string {
  return (hashText(JSON.stringify(data)) >>> 0).toString(36);
}

function readFinished(data: unknown): Result<GameDocument, Fault> {
  const kept = readV1Game(data);
  if (!kept.ok) return kept;
  const { game } = kept.value;
  return isOver(game)
    ? accept({ ...kept.value, finishedOn: game.date ?? null })
    : refuse({ code: 'bad-shots' });
}

function readStanding(data: unknown): Result<Standing, Fault> {
  const checked = check(V1Standing, data);
  if (!checked.ok) return checked;
  const { kind, rules, level, limit, ...figures } = checked.value;
  const { played } = figures;
  // A hunt at sea always ends with the fleet sunk. One over par was wrongly counted as a loss.
  const allWon = (kind === 'daily' || kind === 'challenge') && {
    wins: played,
    streak: played,
    bestStreak: played,
  };
  return accept({ category: [kind, rules, limit, level].filter(Boolean).join('/'), ...figures, ...allWon });
}

function idsOfStreak({ game, streak }: v.InferOutput<typeof V1Daily>): string[] {
  return range(Math.min(streak, MOST_DAYS)).map((back) => `daily-${dateOf(dayOf(game.date) - back)}`);
}

export const V1_RECORDS_FORMAT: Readable<Contents> = {
  name: 'miniflota-records',
  version: 1,
  read: (fields, { damages }) => {
    const checked = check(Fields, fields);
    if (!checked.ok) return checked;
    const old = checked.value;
    const daily = readPart(v.optional(V1Daily), old.daily, damages);
    const isDailyListed = old.games.some(
      (game) => v.is(v.object({ id: v.unknown() }), game) && game.id === daily?.game.id,
    );
    const listed = [...old.games, ...(daily && !isDailyListed ? [daily.game] : [])].reverse();
    const games = readEach(listed, damages, readFinished);
    const standings = readEach(readPart(Unread, old.standings, damages) ?? [], damages, readStanding);
    const bests = standings.flatMap(({ best }) => (best ? [best] : []));
    const carryover = {
      marks: [
        markOf(fields),
        ...games.map(({ game }) => markOf([game.id, game.match.events])),
        ...bests.map(markOf),
      ],
      ids: [...new Set([...games.map(({ game }) => game.id), ...(daily ? idsOfStreak(daily) : [])])],
      standings,
      longestDailyStreak: daily?.bestStreak ?? 0,
    };
    const records = {
      ledger: Ledger.of(games.map(({ game, finishedOn }) => entryOf(game, finishedOn))),
      carryovers: [carryover],
      hidingPlaces: readPart(HidingPlaces, old.hidingPlaces, damages) ?? {},
    };
    return accept({ settings: null, records, games });
  },
};
