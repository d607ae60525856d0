import * as v from 'valibot';
import { accept, type Result } from '../../../engine/result.ts';
import { type Contents, NO_CONTENTS } from '../../backup/contents.ts';
import { check, fromData, type Readable, readEach } from '../envelope.ts';
import type { Damage, Fault } from '../faults.ts';
import { SETTINGS_FORMAT } from '../settings-format.ts';
import { V1_GAME_FORMAT } from './game.ts';
import { V1_RECORDS_FORMAT } from './records.ts';

function gameUnder(key: string): Readable<Contents> {
  return {
    ...V1_GAME_FORMAT,
    read: (fields, reading) => {
      const kept = V1_GAME_FORMAT.read(fields, reading);
      return kept.ok
        ? accept({ ...NO_CONTENTS, games: [{ ...kept.value, isSaved: key === 'saved' }] })
        : kept;
    },
  };
}

/** By key, what version 1 kept in storage and in a backup, besides the settings. Earlier keys win over a copy. */
export const V1_DOCUMENTS: readonly (readonly [string, Readable<Contents>])[] = [
  ['records', V1_RECORDS_FORMAT],
  ...['saved', 'duel', 'led', 'pair', 'challenge', 'daily', 'hide'].map(
    (key) => [key, gameUnder(key)] as const,
  ),
];

export function readV1Backup(fields: unknown, damages: Damage[]): Result<Contents, Fault> {
  const checked = check(v.object({ documents: v.record(v.string(), v.unknown()) }), fields);
  if (!checked.ok) return checked;
  const { documents } = checked.value;
  const read = <Value>(key: string, format: Readable<Value>): Value[] =>
    readEach(key in documents ? [documents[key]] : [], damages, (data) => fromData(format, data, damages));
  const parts = V1_DOCUMENTS.flatMap(([key, format]) => read(key, format));
  const games = parts.flatMap((part) => part.games);
  return accept({
    settings: read('settings', SETTINGS_FORMAT)[0] ?? null,
    records: (parts[0] ?? NO_CONTENTS).records,
    games: games.filter((kept) => kept === games.find(({ game }) => game.id === kept.game.id)),
  });
}
