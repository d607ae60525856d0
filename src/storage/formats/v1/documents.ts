import * as v from 'valibot';
import { accept } from '../../../engine/result.ts';
import { type Contents, NO_CONTENTS } from '../../backup/contents-summary.ts';
import { checking, type FormatReader, readDocuments } from '../envelope.ts';
import { SETTINGS_FORMAT } from '../settings-format.ts';
import { V1_GAME_FORMAT } from './game.ts';
import { V1_RECORDS_FORMAT } from './records.ts';

const GAME_KEYS = ['saved', 'duel', 'led', 'pair', 'challenge', 'daily', 'hide'];

function gameReaderFor(key: string): FormatReader<Contents> {
  return {
    ...V1_GAME_FORMAT,
    read: (fields, context) => {
      const read = V1_GAME_FORMAT.read(fields, context);
      return read.ok
        ? accept({ ...NO_CONTENTS, games: [{ ...read.value, isSaved: key === 'saved' }] })
        : read;
    },
  };
}

/** Version 1's keys, in storage and in a backup, apart from the settings. If two hold one game, the first wins. */
export const V1_DOCUMENTS: readonly (readonly [string, FormatReader<Contents>])[] = [
  ['records', V1_RECORDS_FORMAT],
  ...GAME_KEYS.map((key) => [key, gameReaderFor(key)] as const),
];

const V1Backup = v.object({ documents: v.record(v.string(), v.unknown()) });

export const readV1Backup = checking(V1Backup, ({ documents }, { unreadable }) => {
  const read = <Value>(key: string, format: FormatReader<Value>): Value[] =>
    readDocuments(format, key in documents ? [documents[key]] : [], unreadable);
  const parts = V1_DOCUMENTS.flatMap(([key, format]) => read(key, format));
  const games = parts.flatMap((part) => part.games);
  return accept({
    settings: read('settings', SETTINGS_FORMAT)[0] ?? null,
    records: (parts[0] ?? NO_CONTENTS).records,
    games: games.filter((stored) => stored === games.find(({ game }) => game.id === stored.game.id)),
  });
});
