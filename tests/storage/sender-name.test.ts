import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tidyName } from '../../src/engine/player-name.ts';
import { readLink } from '../../src/storage/links/challenge-link.ts';
import { senderOf, withSenderName } from '../../src/storage/links/sender-name.ts';

const LINK = 'mf1x05da06668dcad8aab917';

test('the format of a link with a name never changes', () => {
  expect(withSenderName(LINK, 'Ioana')).toBe(`${LINK}zn05496f616e61`);
  expect([withSenderName(LINK, ''), senderOf(LINK)]).toEqual([LINK, '']);
});

test('any name is read back, and does not change the challenge, whatever a chat app adds', () => {
  const roundTrips = (typed, tail) => {
    const name = tidyName(typed);
    const link = withSenderName(LINK, name);
    expect(link).toMatch(/^[a-z\d]+$/);
    expect([senderOf(link + tail), senderOf(link.toUpperCase())]).toEqual([name, name]);
    expect(readLink(link + tail)).toEqual(readLink(LINK));
  };
  const names = fc.string({ unit: 'binary', maxLength: 40, size: 'max' });
  fc.assert(fc.property(names, fc.constantFrom('', '.', 'abc', '?utm=1'), roundTrips), {
    seed: 1,
    numRuns: 500,
  });
});

test('a link cut short in its name still opens, with no name', () => {
  const link = withSenderName(LINK, 'Ștefan');
  for (let end = LINK.length; end < link.length; end++)
    expect([readLink(link.slice(0, end)).ok, senderOf(link.slice(0, end))]).toEqual([true, '']);
});
