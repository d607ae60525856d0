import { describe, expect, test } from 'vitest';
import { RULE_SET_IDS } from '../../src/engine/rules.ts';
import { BACKUP_FORMAT, backUp, restore } from '../../src/storage/backup.ts';
import { fromText, toText } from '../../src/storage/envelope.ts';
import { Games } from '../../src/storage/games.ts';
import { Shelf } from '../../src/storage/shelf.ts';
import { duel, led, memoryStorage, playedOn } from '../support/records.ts';

/** A visit: a new page on the same storage. */
function visit(storage) {
  const shelf = new Shelf(() => storage);
  return Object.assign(new Games(shelf), { shelf });
}
const placeOf = (storage, id) => visit(storage).find(id)?.place;

test('a saved game stays in its slot, following its moves, until it ends', () => {
  const storage = memoryStorage();
  const [games, saved] = [visit(storage), duel('saved', 4)];
  games.keep(saved);
  games.save(saved);
  expect([...storage.items.keys()]).toEqual(['miniflota:saved']);
  for (const other of [duel('other', 2), led('toy', 3), playedOn(saved, 2)]) games.keep(other);
  expect(visit(storage).at('saved').shots).toHaveLength(6);
  games.keep(playedOn(saved));
  expect(['saved', 'other', 'toy'].map((id) => placeOf(storage, id))).toEqual(['history', 'duel', 'led']);
  expect(visit(storage).at('saved')).toBeNull();
});

test('a crash between writing and deleting leaves the game in one place', () => {
  const storage = memoryStorage();
  const game = duel('game', 4);
  visit(storage).keep(game);
  const crashing = { ...storage, removeItem: () => undefined };
  visit(crashing).save(game);
  expect([visit(storage).at('saved'), visit(storage).at('duel')]).toEqual([game, null]);
  visit(storage).save(duel('next', 2));
  expect(placeOf(storage, 'game')).toBeUndefined();
});

describe('unreadable data', () => {
  test('is set aside and reported', () => {
    const storage = memoryStorage();
    storage.setItem('miniflota:duel', '{"format":"miniflota-game","version":99}');
    const games = visit(storage);
    games.keep(duel('new', 1));
    expect(games.shelf.fault.value).toEqual({ code: 'newer', version: 99 });
    expect(Object.values(visit(storage).shelf.unreadable())).toEqual([
      '{"format":"miniflota-game","version":99}',
    ]);
    expect(placeOf(storage, 'new')).toBe('duel');
  });

  test('stops being reported once it is safe, unless a newer release may still need it in place', () => {
    const reports = (text) => {
      const storage = memoryStorage();
      storage.setItem('miniflota:records', text);
      return [1, 2, 3]
        .map(() => visit(storage))
        .map((games) => games.records() && games.shelf.fault.value?.code);
    };
    expect(reports('{"format"')).toEqual(['cut-short', 'cut-short', undefined]);
    expect(reports('{"format":"miniflota-records","version":99}')).toEqual(['newer', 'newer', 'newer']);
  });

  test('stays where it is when there is no room to move it', () => {
    const storage = memoryStorage(1900);
    storage.setItem('miniflota:duel', '{'.repeat(1000));
    const games = visit(storage);
    games.keep(duel('new', 1));
    expect(storage.getItem('miniflota:duel')).toBe('{'.repeat(1000));
    expect([games.at('duel').id, games.shelf.trouble.value]).toEqual(['new', 'full']);
  });
});

test('with storage full, saving changes nothing, and play goes on in memory until there is room', () => {
  const storage = memoryStorage();
  const [games, game] = [visit(storage), duel('game', 4)];
  games.keep(game);
  storage.room = 0;
  expect(games.save(game)).toBe(false);
  games.keep(playedOn(game, 2));
  expect([games.at('saved'), games.at('duel').shots.length, games.shelf.trouble.value]).toEqual([
    null,
    6,
    'full',
  ]);
  expect(visit(storage).at('duel')).toEqual(game);
  storage.room = 1e6;
  games.keep(playedOn(game, 4));
  expect([visit(storage).at('duel').shots.length, games.shelf.trouble.value]).toEqual([8, null]);
});

test('storage stays under 1 MB however many games are played, and a backup restores all of it', () => {
  const storage = memoryStorage();
  const games = visit(storage);
  const bytes = () => [...storage.items].flat().join('').length * 2;
  for (const rules of RULE_SET_IDS)
    for (let game = 0; game < 20; game++) games.keep(duel(`${rules}${game}`, undefined, rules));
  for (let game = 0; game < 60; game++) games.keep(duel(`first${game}`, undefined, 'sea'));
  const afterMany = bytes();
  for (let game = 0; game < 60; game++) games.keep(duel(`later${game}`, undefined, 'sea'));
  expect(bytes()).toBeLessThan(Math.min(500_000, afterMany * 1.05));

  games.keep(led('toy', 3));
  const other = memoryStorage();
  visit(other).keep(duel('replaced', 1));
  restore(visit(other).shelf, fromText(BACKUP_FORMAT, toText(BACKUP_FORMAT, backUp(games.shelf))).value);
  expect(backUp(visit(other).shelf)).toEqual(backUp(games.shelf));
});
