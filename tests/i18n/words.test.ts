import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import en from '../../src/i18n/en/index.ts';
import es from '../../src/i18n/es/index.ts';
import ro from '../../src/i18n/ro/index.ts';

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

const filesOf = (language) =>
  readdirSync('src', { recursive: true })
    .filter((path) => new RegExp(`\\b${language}(\\W\\w+)?\\.ts$`).test(path))
    .map((path) => readFileSync(`src/${path}`, 'utf8'));

test('Romanian has commas below its letters, not cedillas', () => {
  expect(filesOf('ro').join()).toMatch(/[șț]/);
  expect(filesOf('ro').join()).not.toMatch(/[şţŞŢ]/);
});

test.each(['en', 'es', 'ro'])('no file of %s is over 300 lines', (language) => {
  const lengths = filesOf(language).map((text) => text.split('\n').length);
  expect(lengths.length).toBeGreaterThan(5);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(300);
});
