import { expect, test } from 'vitest';
import { languageIn, readAddress } from '../../src/shell/routing/address.ts';

test.each([
  '?mode=daily.',
  '?mode=daily).',
  '?mode=daily%22',
  '?mode=daily%E2%80%A6',
  '?mode=daily%F0%9F%8E%AF',
  '?mode=daily/',
  '?MODE=DAILY',
  '?mode=dai%E2%80%8Bly',
  '?mo%C2%ADde=dai%0D%0Aly',
  '?mode=daily?utm_source=chat',
  '?utm_source=chat&amp;mode=daily',
])('%s is the daily', (search) => {
  expect(readAddress(search).value).toEqual({ mode: 'daily' });
});

test('every parameter forgives the end of a sentence, but a seed is taken as it is', () => {
  expect(readAddress('?Seed=Ab.&RULES=Sea,&level=cadet!&attempts=12.&game=daily-2027-01-15.').value).toEqual({
    seed: 'Ab.',
    rules: 'sea',
    level: 'cadet',
    attempts: 12,
    game: 'daily-2027-01-15',
  });
  expect(languageIn('?LANG=RO.')).toBe('ro');
});

test.each(['mode=dailyx', 'mode=daily.x', 'mode=.', 'attempts=-6', 'attempts=12.5'])(
  '%s is refused, and named as it came',
  (pair) => {
    const [name, value] = pair.split('=');
    expect(readAddress(`?${pair}`).refusal).toMatchObject({ name, value });
  },
);
