import * as v from 'valibot';
import { accept, all } from '../engine/result.ts';
import { check, type Format, fromText, toText } from './envelope.ts';
import { GAME_FORMAT } from './game-format.ts';
import { PLACES } from './games.ts';
import { RECORDS_FORMAT } from './records-format.ts';
import { SETTINGS_FORMAT } from './settings-format.ts';
import type { Shelf } from './shelf.ts';

/** Every stored document by its key, each in its own versioned format. */
export type Backup = Readonly<Record<string, unknown>>;

const FORMATS = [
  ['settings', SETTINGS_FORMAT],
  ['records', RECORDS_FORMAT],
  ...PLACES.map((place) => [place, GAME_FORMAT]),
] as (readonly [string, Format<unknown>])[];

export const BACKUP_FORMAT: Format<Backup> = {
  name: 'miniflota-backup',
  version: 1,
  write: (backup) => {
    const documents = FORMATS.filter(([key]) => backup[key]).map(([key, format]) => [
      key,
      JSON.parse(toText(format, backup[key])),
    ]);
    return { documents: Object.fromEntries(documents) };
  },
  read: (fields) => {
    const checked = check(v.object({ documents: v.record(v.string(), v.unknown()) }), fields);
    if (!checked.ok) return checked;
    const { documents } = checked.value;
    const present = FORMATS.filter(([key]) => key in documents);
    const values = all(present.map(([key, format]) => fromText(format, JSON.stringify(documents[key]))));
    return values.ok
      ? accept(Object.fromEntries(present.map(([key], index) => [key, values.value[index]])))
      : values;
  },
};

export function backUp(shelf: Shelf): Backup {
  return Object.fromEntries(FORMATS.map(([key, format]) => [key, shelf.read(key, format)]));
}

export function restore(shelf: Shelf, backup: Backup): void {
  for (const [key, format] of FORMATS) {
    if (backup[key]) shelf.write(key, format, backup[key]);
    else if (shelf.read(key, format)) shelf.remove(key);
  }
}
