import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { tidyName } from '../../src/engine/player-name.ts';
import { Name as SentName } from '../../src/protocol/requests.ts';
import { Name as StoredName } from '../../src/storage/formats/fields.ts';
import { senderOf, withSenderName } from '../../src/storage/links/sender-name.ts';

const LINK = 'mf1x05da06668dcad8aab917';
const FAMILY = '👨‍👩‍👧‍👦';
const SCOTLAND = '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}';

/** A name after it has been read back from storage, from a link and from the protocol. */
const readBack = (name) => [
  v.parse(StoredName, name),
  senderOf(withSenderName(LINK, name)),
  v.parse(SentName, name),
];

test.each([
  ['  Ana \n\t Maria ', 'Ana Maria'],
  ['\u202eAna\u0000', 'Ana'],
  ['\u200d Ana \u200b \ufe0f Ma\u00adria \u200d', 'Ana Maria'],
  ['Zoe\u0308', 'Zoë'],
  ['<b>Ana</b>', '<b>Ana</b>'],
  ['علی\u200cرضا', 'علی\u200cرضا'],
  ['Captain Alexandra 🇷🇴', 'Captain Alexandra 🇷🇴'],
  ['🦑'.repeat(30), '🦑'.repeat(20)],
  ['🇷🇴'.repeat(30), '🇷🇴'.repeat(20)],
])('%j is stored as %j', (typed, name) => {
  expect([tidyName(typed), ...readBack(name)]).toEqual(Array(4).fill(name));
});

test.each(['🇷🇴', FAMILY, SCOTLAND, '👍🏽', '🏳️‍🌈', '1️⃣', 'ọ̀', 'क्षि', 'น้ำ', '한'])(
  '%s counts as one character',
  (character) => {
    const name = 'n'.repeat(19) + character;
    expect([tidyName(`${name}x`), ...readBack(name)]).toEqual(Array(4).fill(name));
    expect(tidyName(`n${name}`)).toBe('n'.repeat(20));
    expect(v.is(SentName, `n${name}`)).toBe(false);
  },
);

test.each(['\u200b', '\u200d\u200c', '\u2060 \u00ad', '\u3164', '\u2800', '\ufe0f', '\u{e0061}', '\u0301'])(
  '%j has nothing visible, and is no name',
  (typed) => expect([tidyName(typed), ...readBack(typed)]).toEqual(['', '', '', '']),
);

test('marks cannot make a name long, and it is still cut between characters', () => {
  const heaped = `x${'\u0301'.repeat(3000)}`;
  expect(tidyName(`${heaped}y`)).toBe(`${heaped.slice(0, 31)}y`);
  expect(v.is(SentName, heaped)).toBe(false);
  expect(tidyName(FAMILY.repeat(20))).toBe(FAMILY.repeat(10));
});

const anyText = (maxLength) =>
  fc.string({
    unit: fc.oneof(
      fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
      fc.constantFrom(...'e \u0301\u0323\u200b\u200d\ufe0f\u094dक🇷👩🏽\u1112\u1161'),
    ),
    maxLength,
    size: 'max',
  });

test('any tidied name passes through the storage, a link and the protocol unchanged', () => {
  const passes = (name) => {
    expect(readBack(name)).toEqual([name, name, name]);
  };
  fc.assert(fc.property(anyText(150).map(tidyName), passes), { seed: 1, numRuns: 1000 });
});

test('any name of 20 code points, which was the limit of earlier releases, is still read', () => {
  const isRead = (name) => v.is(SentName, name) && v.is(StoredName, name);
  fc.assert(fc.property(anyText(20), isRead), { seed: 1, numRuns: 1000 });
});
