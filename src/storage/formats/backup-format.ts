import * as v from 'valibot';
import { accept } from '../../engine/result.ts';
import type { Contents } from '../backup/contents-summary.ts';
import { NO_RECORDS } from '../results/stored-results.ts';
import { checking, type Format, readDocuments, toData } from './envelope.ts';
import { list } from './fields.ts';
import { GAME_FORMAT } from './game-format.ts';
import { PLAYER_FORMAT } from './player-format.ts';
import { RECORDS_FORMAT } from './records-format.ts';
import { SEAT_FORMAT } from './seat-format.ts';
import { SETTINGS_FORMAT } from './settings-format.ts';
import { readV1Backup } from './v1/documents.ts';

/** A device stores about a hundred games. Reading one replays its moves, so there must be a limit. */
const MAX_GAMES = 2000;

const Fields = v.object({
  settings: v.unknown(),
  records: v.unknown(),
  games: list(v.unknown(), MAX_GAMES),
  seats: v.optional(list(v.unknown(), MAX_GAMES), []),
  player: v.optional(v.unknown()),
});

const readFields = checking(Fields, ({ settings, records, games, seats, player }, { unreadable }) =>
  accept({
    settings: readDocuments(SETTINGS_FORMAT, settings ? [settings] : [], unreadable)[0] ?? null,
    records: readDocuments(RECORDS_FORMAT, [records], unreadable)[0] ?? NO_RECORDS,
    games: readDocuments(GAME_FORMAT, games, unreadable),
    seats: readDocuments(SEAT_FORMAT, seats, unreadable),
    player: readDocuments(PLAYER_FORMAT, player ? [player] : [], unreadable)[0],
  }),
);

export const BACKUP_FORMAT: Format<Contents> = {
  name: 'miniflota-backup',
  version: 6,
  write: ({ settings, records, games, seats = [], player }) => ({
    settings: settings && toData(SETTINGS_FORMAT, settings),
    records: toData(RECORDS_FORMAT, records),
    games: games.map((game) => toData(GAME_FORMAT, game)),
    seats: seats.map((seat) => toData(SEAT_FORMAT, seat)),
    player: player && toData(PLAYER_FORMAT, player),
  }),
  read: (data, context) => (context.version === 1 ? readV1Backup : readFields)(data, context),
};
