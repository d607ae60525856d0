import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isPlacing } from '../../src/engine/match/match.ts';
import { MODES } from '../../src/modes/index.ts';
import { describeGame } from '../../src/shell/games/describe-game.ts';
import { findGameType } from '../../src/shell/games/game-types.ts';
import { explainReadError } from '../../src/shell/storage-watch.ts';
import { extractJson, textOfFile } from '../../src/storage/backup/read-file.ts';
import { fromText, toText } from '../../src/storage/formats/envelope.ts';
import { GAME_FORMAT } from '../../src/storage/formats/game-format.ts';
import { newGameDocument } from '../../src/storage/games/game.ts';
import { fixture } from '../support/device.ts';
import { anyGame, hinted, playedOn } from '../support/games.ts';
import { trials } from '../support/trial-count.ts';

const TEXT = fixture('duel').trim();
const read = (text) => fromText(GAME_FORMAT, text);
const edited = (edit, text = TEXT) => {
  const data = JSON.parse(text);
  edit(data.game, data);
  return JSON.stringify(data);
};

function expectPlayable(stored) {
  const game = isPlacing(stored.game.match) ? stored.game : playedOn(stored.game, 1);
  expect(describeGame(MODES, game)).toMatch(/\w+ \w+/);
  expect(read(toText(GAME_FORMAT, { ...stored, game })).value).toEqual({ ...stored, game });
}

test('a version 1 game with as many hints as it allowed stays readable after one more', () => {
  const stored = read(edited((game) => Object.assign(game, { hints: Array(200).fill(1) }))).value;
  expectPlayable({ ...stored, game: hinted(stored.game) });
});

test('a version 2 game keeps its names, its pencil marks and its side-by-side view', () => {
  const stored = read(fixture('pair', 2)).value;
  expect(stored.game).toMatchObject({
    names: ['Ana', 'Ștefan'],
    pencilled: [[0, 48], [8]],
    isSideBySide: true,
  });
  expectPlayable(stored);
});

test('every game comes back as it was written', () => {
  const roundTrips = (stored) => void expect(read(toText(GAME_FORMAT, stored)).value).toEqual(stored);
  fc.assert(
    fc.property(
      anyGame.map((game) => newGameDocument(game)),
      roundTrips,
    ),
    { seed: 1, numRuns: trials(600) },
  );
});

test('a corrupted game is either refused with a cause, or still readable after its next move', () => {
  const junk = fc.constantFrom(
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
  const anyCuts = fc.array(fc.tuple(fc.nat(5000), fc.nat(6), junk), { minLength: 20, maxLength: 20 });
  const outcomes = new Set();
  const isHandled = (stored, cuts) => {
    const text = toText(GAME_FORMAT, stored);
    for (const [at, length, inserted] of cuts) {
      const start = at % text.length;
      const result = read(text.slice(0, start) + inserted + text.slice(start + (length % 3)));
      outcomes.add(result.ok ? 'valid' : result.refusal.code);
      if (!result.ok) expect(explainReadError(result.refusal)).toMatch(/\w+ \w+/);
      else if (findGameType(MODES, result.value.game.mode)) expectPlayable(result.value);
    }
  };
  fc.assert(
    fc.property(
      anyGame.map((game) => newGameDocument(game)),
      anyCuts,
      isHandled,
    ),
    { seed: 1, numRuns: trials(1000) },
  );
  expect([...outcomes]).toEqual(
    expect.arrayContaining(['valid', 'cut-short', 'bad-field', 'bad-fleet', 'bad-shots']),
  );
});

test.each([
  ['empty', ' \n'],
  ['cut-short', TEXT.slice(0, -20)],
  ['not-ours', '<html>'],
  ['not-ours', '{"name":"something else"}'],
  ['newer', edited((_, data) => Object.assign(data, { version: 99 }))],
  ['bad-field', edited((game) => delete game.rules)],
  ['bad-field', edited((game) => game.seats.reverse())],
  ['bad-field', edited((game) => game.players.reverse(), fixture('game', 2))],
  ['bad-fleet', edited((game) => game.moves.splice(0), fixture('game', 2))],
  ['fleet-too-large', edited((game) => game.rules.fleet.unshift(5, 5, 5, 5, 5), fixture('game', 2))],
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

  test.each([
    ['re-indented, with CRLF', indented.replaceAll('\n', '\r\n')],
    ['indented with no-break spaces', indented.replaceAll('  ', '\u00a0\u00a0')],
    ['padded at the end', `${TEXT}\r\n\x1a\0\0`],
    ['pasted into a mail', `Hi!\n\n${indented}\n\n-- \nSent from a phone`],
  ])('%s opens the same', (_, text) => {
    expect(read(extractJson(text))).toEqual({ ok: true, value: read(TEXT).value });
  });

  const NAMED = '{"miniflota":"José 🇷🇴"}';
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

  test.each([
    ['UTF-8', Buffer.from(NAMED)],
    ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${NAMED}`)],
    ['UTF-16', utf16(NAMED)],
    ['big-endian UTF-16', utf16(NAMED).swap16()],
  ])('in %s is read', async (_, bytes) => {
    expect(await textOfFile(new Blob([bytes]))).toEqual({ ok: true, value: NAMED });
  });

  test.each([
    ['Latin-1', Buffer.from(NAMED, 'latin1')],
    ['UTF-16 with half a character', utf16('{"miniflota":"\ud83c"}')],
    ['UTF-16 with an odd byte', utf16(NAMED).subarray(0, -1)],
  ])('in %s is refused with the cause', async (_, bytes) => {
    const { refusal } = await textOfFile(new Blob([bytes]));
    expect(explainReadError(refusal)).toBe('it is not valid UTF-8 or UTF-16 text');
  });

  test('over 20 MB is refused unread', async () => {
    expect((await textOfFile({ size: 20 * 1024 * 1024 + 1 })).refusal.code).toBe('too-large');
  });
});
