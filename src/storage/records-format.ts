import * as v from 'valibot';
import { isFinished, type PlayedRecord } from '../engine/game.ts';
import { LEVELS } from '../engine/opponents/seat.ts';
import { BATTLE_KINDS } from '../engine/record.ts';
import type { Records } from '../engine/records.ts';
import { accept, all, type Result, refuse } from '../engine/result.ts';
import { RULE_SET_IDS, RULE_SETS } from '../engine/rules.ts';
import { isLegalFleet } from '../engine/ships.ts';
import { check, type Format } from './envelope.ts';
import type { Fault } from './faults.ts';
import { cellsOf, pairsOf, readGame, writeGame } from './game-format.ts';
import { StoredFleet, StoredGame, whole } from './game-schema.ts';

const Count = whole(0, Number.MAX_SAFE_INTEGER);

const StoredRecords = v.object({
  games: v.array(StoredGame),
  standings: v.array(
    v.object({
      kind: v.picklist([...BATTLE_KINDS, 'led']),
      rules: v.optional(v.picklist(RULE_SET_IDS)),
      level: v.optional(v.picklist(LEVELS)),
      limit: v.optional(Count),
      played: Count,
      wins: Count,
      streak: Count,
      bestStreak: Count,
      stars: Count,
      best: v.nullable(v.object({ id: v.string(), score: Count, shots: Count })),
    }),
  ),
  daily: v.nullable(v.object({ game: StoredGame, streak: Count, bestStreak: Count })),
  hidingPlaces: v.record(v.picklist(RULE_SET_IDS), v.array(StoredFleet)),
});

function readFinished(game: StoredGame): Result<PlayedRecord, Fault> {
  const read = readGame(game);
  if (!read.ok) return read;
  return read.value.kind !== 'setup' && isFinished(read.value)
    ? accept(read.value)
    : refuse({ code: 'bad-shots' });
}

function readDaily(daily: v.InferOutput<typeof StoredRecords>['daily']): Result<Records['daily'], Fault> {
  if (!daily) return accept(null);
  const game = readFinished(daily.game);
  if (!game.ok) return game;
  return game.value.kind === 'daily'
    ? accept({ ...daily, game: game.value })
    : refuse({ code: 'bad-field', field: 'daily' });
}

export const RECORDS_FORMAT: Format<Records> = {
  name: 'miniflota-records',
  version: 1,
  write: ({ games, standings, daily, hidingPlaces }) => ({
    games: games.map(writeGame),
    standings,
    daily: daily && { ...daily, game: writeGame(daily.game) },
    hidingPlaces: Object.fromEntries(
      RULE_SET_IDS.map((id) => [
        id,
        hidingPlaces[id]?.map((fleet) => fleet.map((ship) => pairsOf(RULE_SETS[id], ship))),
      ]),
    ),
  }),
  read: (fields) => {
    const checked = check(StoredRecords, fields);
    if (!checked.ok) return checked;
    const [games, daily] = [all(checked.value.games.map(readFinished)), readDaily(checked.value.daily)];
    if (!games.ok) return games;
    if (!daily.ok) return daily;
    const hidingPlaces: Records['hidingPlaces'] = {};
    for (const id of RULE_SET_IDS) {
      const fleets = checked.value.hidingPlaces[id]?.map((fleet) =>
        fleet.map((ship) => cellsOf(RULE_SETS[id], ship)),
      );
      if (fleets?.some((fleet) => !isLegalFleet(RULE_SETS[id], fleet))) return refuse({ code: 'bad-fleet' });
      if (fleets) hidingPlaces[id] = fleets;
    }
    return accept({
      games: games.value,
      standings: checked.value.standings,
      daily: daily.value,
      hidingPlaces,
    });
  },
};
