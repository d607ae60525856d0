import { expect, test } from 'vitest';
import { online } from '../../src/modes/online/mode.ts';
import { codeIn } from '../../src/protocol/game-codes.ts';
import { readAddress } from '../../src/shell/routing/address.ts';

const SITE = 'https://a.example/flota/';
const LINK = `${SITE}?join=K7M4TQ`;
const redirectTo = (link) => `https://chat.example/l.php?u=${encodeURIComponent(link)}&h=AT0x`;

const VALUES = [
  'K7M4TQ?fbclid=x',
  'K7M4TQ/?utm_source=chat',
  'K7M4TQ%3Ffbclid%3Dx',
  'K7M4TQ%26fbclid%3Dx',
  'K7M4TQ).Come',
  'K7M4TQ,see you',
  'K7M4TQ%20see%20you',
  'K7M4TQ\nsee you',
  'K7M4TQ_',
  'K7M4TQ来玩',
  'K7M4TQ|Play>',
  'k7m-4tq!',
  'K7M%204TQ',
  'K7\u200bM4TQ',
  'K7M4\r\n> TQ',
];

test.each([
  ...VALUES.map((value) => `${SITE}?join=${value}`),
  redirectTo(LINK),
  redirectTo(redirectTo(`${LINK}&lang=ro`)),
  `${SITE}?fbclid=x?join=K7M4TQ`,
  `[${SITE}?join=K7…](${LINK})`,
  `100% fun: <${LINK}>`,
])('the code is found in %j', (pasted) => expect(codeIn(pasted)).toBe('K7M4TQ'));

test.each(VALUES)('the address ?join=%j leads to that code', (value) => {
  expect(codeIn(readAddress(`?join=${value}`, [online.address]).value.join)).toBe('K7M4TQ');
});

test.each(['K7M4T', 'K7M4TQ2', 'K7M4T?x=1', 'K7M4 up', 'K7M4T0'])('join=%s is not guessed at', (value) => {
  expect(codeIn(`${SITE}?join=${value}`)).toBeUndefined();
});
