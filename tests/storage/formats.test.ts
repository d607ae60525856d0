import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isFinished } from '../../src/engine/game.ts';
import { describeGame, explainFault } from '../../src/i18n/describe.ts';
import { fromText, toText } from '../../src/storage/envelope.ts';
import { textOfFile } from '../../src/storage/files.ts';
import { GAME_FORMAT } from '../../src/storage/game-format.ts';
import { anyRecord } from '../support/records.ts';

const TEXT = readFileSync('tests/fixtures/v1/duel.json', 'utf8').trim();
const read = (text) => fromText(GAME_FORMAT, text);
const edited = (edit) => {
  const data = JSON.parse(TEXT);
  edit(data.game, data);
  return JSON.stringify(data);
};

test('every record comes back as it was written', () => {
  const roundTrips = (record) => void expect(read(toText(GAME_FORMAT, record)).value).toEqual(record);
  fc.assert(fc.property(anyRecord, roundTrips), { seed: 1, numRuns: 600 });
});

test('a damaged record gives a playable game or a refusal with a cause', () => {
  const splinter = fc.constantFrom(
    '',
    '0',
    '1',
    '7',
    '10',
    '-1',
    '1e9',
    '.5',
    'null',
    '[]',
    '{}',
    '"',
    ',',
    '[1,1],',
    '],[',
  );
  const damages = fc.array(fc.tuple(fc.nat(5000), fc.nat(6), splinter), { minLength: 20, maxLength: 20 });
  const outcomes = new Set();
  const copes = (record, cuts) => {
    const text = toText(GAME_FORMAT, record);
    for (const [at, length, inserted] of cuts) {
      const start = at % text.length;
      const result = read(text.slice(0, start) + inserted + text.slice(start + (length % 3)));
      outcomes.add(result.ok ? 'valid' : result.refusal.code);
      expect(
        result.ok
          ? `${isFinished(result.value)} ${describeGame(result.value)}`
          : explainFault(result.refusal),
      ).toMatch(/\w+ \w+/);
    }
  };
  fc.assert(fc.property(anyRecord, damages, copes), { seed: 1, numRuns: 400 });
  expect([...outcomes]).toEqual(
    expect.arrayContaining(['valid', 'cut-short', 'bad-field', 'bad-fleet', 'bad-shots']),
  );
});

test.each([
  ['empty', ' \n'],
  ['cut-short', TEXT.slice(0, -20)],
  ['not-ours', '<html>'],
  ['not-ours', '{"name":"something else"}'],
  ['newer', edited((_, data) => data.version++)],
  ['bad-field', edited((game) => delete game.rules)],
  ['bad-field', edited((game) => game.seats.reverse())],
  ['bad-fleet', edited((game) => game.targets[0].pop())],
  ['bad-fleet', edited((game) => game.targets[0].splice(1, 1, game.targets[0][2]))],
  [
    'bad-fleet',
    edited((game) =>
      game.targets[1].splice(0, 1, [
        [1, 7],
        [2, 1],
      ]),
    ),
  ],
  ['bad-shots', edited((game) => game.shots.push(...game.shots))],
  ['bad-shots', edited((game) => game.shots.push([1, 8]))],
])('refusal %#: %s', (code, text) => {
  expect(read(text).refusal.code).toBe(code);
});

describe('a file', () => {
  const indented = JSON.stringify(JSON.parse(TEXT), null, 2);
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  test.each([
    ['with a byte-order mark', `\ufeff${TEXT}`],
    ['re-indented, with CRLF', indented.replaceAll('\n', '\r\n')],
    ['indented with no-break spaces', indented.replaceAll('  ', '\u00a0\u00a0')],
    ['padded at the end', `${TEXT}\r\n\x1a\0\0`],
    ['pasted into a mail', `Hi!\n\n${indented}\n\n-- \nSent from a phone`],
    ['in UTF-16', utf16(`\ufeff${indented}`)],
    ['in UTF-16 with no mark', utf16(indented)],
    ['in big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
  ])('%s opens the same', async (_, contents) => {
    const opened = read((await textOfFile(new Blob([contents]))).value);
    expect(opened).toEqual({ ok: true, value: read(TEXT).value });
  });

  test('over 1 MB is refused unread', async () => {
    expect((await textOfFile({ size: 1024 * 1024 + 1 })).refusal.code).toBe('too-large');
  });
});
