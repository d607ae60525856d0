import { expect, test } from 'vitest';
import { MODES } from '../../src/modes/index.ts';
import { languageIn, readAddress } from '../../src/shell/routing/address.ts';

const read = (search) =>
  readAddress(
    search,
    MODES.flatMap(({ address }) => address ?? []),
  );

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
  expect(read(search).value).toEqual({ mode: 'daily' });
});

test('every parameter ignores trailing punctuation, but a seed is taken as it is', () => {
  expect(read('?Seed=Ab.&RULES=Sea,&level=cadet!&attempts=12.&game=daily-2027-01-15.').value).toEqual({
    seed: 'Ab.',
    rules: 'sea',
    level: 'cadet',
    attempts: '12',
    game: 'daily-2027-01-15',
  });
  expect(languageIn('?LANG=RO.')).toBe('ro');
});

test.each(['mode=dailyx', 'mode=daily.x', 'mode=.', 'attempts=-6', 'attempts=12.5'])(
  '%s is refused, and named as it came',
  (pair) => {
    expect(read(`?${pair}`).refusal).toContain(`has ${pair},`);
  },
);

test('a refusal lists the values that the shell and the modes allow between them', () => {
  expect(
    ['?view=x', '?mode=x', '?mission=25'].map((search) => read(search).refusal.split('Allowed: ')[1]),
  ).toEqual([
    'review, inside, code, ending, play.',
    'classic, led, build, online, room, campaign, daily.',
    '1…24.',
  ]);
});

test('a new mode that reuses a parameter’s name changes no other mode’s addresses', () => {
  const added = { name: 'new', parameters: { level: ['easy'], mission: { min: 50, max: 60 } } };
  const modes = [added, ...MODES.flatMap(({ address }) => address ?? [])];
  const searches = [
    'classic&level=cadet',
    'classic&level=easy',
    'campaign&mission=2',
    'new&level=easy&mission=55',
  ];
  expect(searches.map((search) => readAddress(`?mode=${search}`, modes).ok)).toEqual([
    true,
    false,
    true,
    true,
  ]);
});
