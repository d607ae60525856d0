import { expect, test } from 'vitest';
import { en } from '../../src/i18n/en.ts';
import { es } from '../../src/i18n/es.ts';
import { ro } from '../../src/i18n/ro.ts';

test('numbers agree with their nouns', () => {
  expect([1, 2].map(en.progress.shots)).toEqual(['1 shot', '2 shots']);
  expect([1, 2].map(es.battle.shipsLeft)).toEqual(['queda 1 barco', 'quedan 2 barcos']);
  expect([0, 1, 19, 20, 101].map(ro.progress.shots)).toEqual([
    '0 trageri',
    '1 tragere',
    '19 trageri',
    '20 de trageri',
    '101 trageri',
  ]);
});

test('Romanian has commas below its letters, not cedillas', () => {
  const everything = JSON.stringify(ro, (_, value) => (typeof value === 'function' ? String(value) : value));
  expect(everything).toMatch(/[șț]/);
  expect(everything).not.toMatch(/[şţŞŢ]/);
});
