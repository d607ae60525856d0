import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BACKUP_FORMAT } from '../../src/storage/backup.ts';
import { fromText, toText } from '../../src/storage/envelope.ts';
import { GAME_FORMAT } from '../../src/storage/game-format.ts';
import { readLink } from '../../src/storage/link.ts';
import { RECORDS_FORMAT } from '../../src/storage/records-format.ts';
import { SETTINGS_FORMAT } from '../../src/storage/settings-format.ts';

// These files are what a release wrote. They never change; a new format version gets a new folder.
const fixture = (name) => readFileSync(`tests/fixtures/v1/${name}.json`, 'utf8');

test.each([
  ...['setup', 'duel', 'pair', 'daily', 'challenge', 'led'].map((name) => [name, GAME_FORMAT]),
  ['settings', SETTINGS_FORMAT],
  ['records', RECORDS_FORMAT],
  ['backup', BACKUP_FORMAT],
])('version 1 of %s opens, and nothing in it is lost', (name, format) => {
  const opened = fromText(format, fixture(name));
  expect(opened.refusal).toBeUndefined();
  expect(JSON.parse(toText(format, opened.value))).toMatchObject(JSON.parse(fixture(name)));
});

test.each(JSON.parse(fixture('links')))('version 1 link $link opens', ({ link, means }) => {
  expect(readLink(link).value).toEqual(means);
});
