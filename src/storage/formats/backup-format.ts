import * as v from 'valibot';
import { accept } from '../../engine/result.ts';
import type { Contents } from '../backup/contents.ts';
import { NO_RECORDS } from '../results/records.ts';
import { check, type Format, fromData, type Readable, readEach, toData } from './envelope.ts';
import { list } from './fields.ts';
import { GAME_FORMAT } from './game-format.ts';
import { RECORDS_FORMAT } from './records-format.ts';
import { SEAT_FORMAT } from './seat-format.ts';
import { SETTINGS_FORMAT } from './settings-format.ts';
import { readV1Backup } from './v1/documents.ts';

/** A device keeps about a hundred. Each is played through when it is read, so there must be a limit. */
const MOST_GAMES = 2000;

const Fields = v.object({
  settings: v.unknown(),
  records: v.unknown(),
  games: list(v.unknown(), MOST_GAMES),
  seats: v.optional(list(v.unknown(), MOST_GAMES), []),
});

export const BACKUP_FORMAT: Format<Contents> = {
  name: 'miniflota-backup',
  version: 4,
  write: ({ settings, records, games, seats = [] }) => ({
    settings: settings && toData(SETTINGS_FORMAT, settings),
    records: toData(RECORDS_FORMAT, records),
    games: games.map((game) => toData(GAME_FORMAT, game)),
    seats: seats.map((seat) => toData(SEAT_FORMAT, seat)),
  }),
  read: (fields, { version, damages }) => {
    if (version === 1) return readV1Backup(fields, damages);
    const checked = check(Fields, fields);
    if (!checked.ok) return checked;
    const { settings, records, games, seats } = checked.value;
    const readAll = <Value>(format: Readable<Value>, documents: readonly unknown[]): Value[] =>
      readEach(documents, damages, (data) => fromData(format, data, damages));
    return accept({
      settings: readAll(SETTINGS_FORMAT, settings ? [settings] : [])[0] ?? null,
      records: readAll(RECORDS_FORMAT, [records])[0] ?? NO_RECORDS,
      games: readAll(GAME_FORMAT, games),
      seats: readAll(SEAT_FORMAT, seats),
    });
  },
};
