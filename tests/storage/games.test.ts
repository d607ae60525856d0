import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/board/cells.ts';
import {
  backupOf,
  deviceWith,
  idsCounted,
  idsUnfinished,
  memoryStorage,
  openTab,
} from '../support/device.ts';
import { challenge, daily, duel, hinted, led, placing, playedOn } from '../support/games.ts';

const reopened = (tab) => openTab(tab.storage);
const turnOf = (tab, id) => tab.games.find(id).match.turn;
const fill = ({ storage }) => Object.assign(storage, { room: storage.used });
const makeRoom = ({ storage }) => Object.assign(storage, { room: Number.POSITIVE_INFINITY });
/** A duel with the person to move. */
const ourTurn = (id) => [duel(id, 4), duel(id, 5)].find(({ match }) => match.toMove === 0);

test('a saved game stays in its slot, with its latest moves, until it ends', () => {
  const saved = duel('saved', 4);
  const tab = deviceWith(saved);
  tab.games.save(saved);
  for (const other of [duel('other', 2), led('led', 3)]) tab.games.begin(other);
  tab.games.update(playedOn(saved, 2), saved);
  expect(reopened(tab).games.saved.value.match.turn).toBe(6);
  tab.games.update(playedOn(playedOn(saved, 2)), playedOn(saved, 2));
  const later = reopened(tab);
  expect([idsCounted(later), idsUnfinished(later), later.games.saved.value]).toEqual([
    ['saved'],
    ['other', 'led'],
    undefined,
  ]);
});

test('saving replaces the saved game, and no other', () => {
  const tab = deviceWith(duel('first', 2), duel('second', 2), led('led', 2));
  for (const id of ['first', 'second']) tab.games.save(duel(id, 2));
  expect([idsUnfinished(reopened(tab)), tab.games.saved.value.id]).toEqual([['second', 'led'], 'second']);
});

test('the moves of the last 50 games stay stored, and of the last 10 of each mode; every result stays', () => {
  const tab = deviceWith(daily('2027-01-01'), ...range(70).map((game) => led(`led${game}`, 99)));
  expect([idsCounted(tab).length, tab.games.ids.value.length]).toEqual([71, 51]);
  expect(['daily-2027-01-01', 'led19', 'led20'].map((id) => Boolean(tab.games.find(id)))).toEqual([
    true,
    false,
    true,
  ]);
});

test('a puzzle never counts twice, however long ago it was finished', () => {
  const tab = deviceWith(...range(70).map((game) => challenge(`link${game}`)));
  const before = tab.records.value;
  expect(tab.games.find('link0')).toBeUndefined();
  tab.games.begin(playedOn(challenge('link0', 0), undefined, 'other shots'));
  expect(reopened(tab).records.value).toEqual(before);
});

describe('two tabs', () => {
  function twoTabs(game) {
    const first = deviceWith(game);
    return [first, reopened(first)];
  }

  test('a move is refused if the other tab has moved first, even before this tab is notified', () => {
    const game = ourTurn('game');
    const [first, second] = twoTabs(game);
    const ahead = playedOn(game, 1);
    expect(first.games.update(ahead, game)).toBe(true);
    expect(second.games.update(playedOn(game, 1, 'other shots'), game)).toBe(false);
    expect([second.games.findNewer(game), turnOf(reopened(first), 'game')]).toEqual([
      ahead,
      ahead.match.turn,
    ]);
  });

  test('both may make the computer’s move', () => {
    const game = playedOn(ourTurn('game'), 1);
    const [first, second] = twoTabs(game);
    first.games.update(playedOn(game, 1), game);
    expect(second.games.findNewer(game)).toBeUndefined();
    expect(second.games.update(playedOn(game, 1), game)).toBe(true);
  });

  test.each([
    ['a hint', ourTurn('game'), hinted(ourTurn('game'))],
    ['a placed ship', placing('game', 1), placing('game', 3)],
    ['a change of rules', placing('game', 0), placing('game', 0, 'sonar')],
    ['a chosen LED row', led('game', 2), led('game', 3)],
  ])('%s in the other tab counts as a change too', (_, game, next) => {
    const [first, second] = twoTabs(game);
    first.games.update(next, game);
    expect(second.games.findNewer(game)).toEqual(next);
  });

  test('a game whose stored copy is outdated or missing is stored again', () => {
    const game = ourTurn('game');
    const tab = deviceWith(game);
    const ahead = playedOn(game, 2);
    expect(tab.games.update(playedOn(ahead, 1), ahead)).toBe(true);
    tab.storage.items.clear();
    expect(tab.games.update(playedOn(ahead, 2), playedOn(ahead, 1))).toBe(true);
    expect(turnOf(reopened(tab), 'game')).toBe(game.match.turn + 4);
  });

  test('a result that the other tab overwrote is counted again', () => {
    const [first, second] = twoTabs(led('old', 99));
    const stale = first.storage.getItem('miniflota:ledger');
    first.games.begin(led('first', 99));
    first.storage.setItem('miniflota:ledger', stale);
    second.games.begin(led('second', 99));
    expect(idsCounted(reopened(first)).sort()).toEqual(['first', 'old', 'second']);
  });

  test('a new game does not discard one that the other has finished meanwhile', () => {
    const game = duel('game', 2);
    const [first, second] = twoTabs(game);
    first.games.update(playedOn(game), game);
    second.games.begin(duel('next', 0), [game]);
    expect(reopened(first).games.find('game')).toEqual(playedOn(game));
  });
});

describe('with storage full', () => {
  test('saving changes nothing, and play goes on in memory, with no conflict reported, until there is room', () => {
    const game = ourTurn('game');
    const tab = deviceWith(game);
    fill(tab);
    const ahead = playedOn(game, 2);
    tab.games.update(ahead, game);
    expect([tab.games.save(ahead), tab.games.saved.value, tab.games.findNewer(ahead)]).toEqual([
      false,
      undefined,
      undefined,
    ]);
    expect([tab.games.find('game'), tab.store.problem.value, tab.games.hasUnstoredWork]).toEqual([
      ahead,
      'full',
      true,
    ]);
    expect(reopened(tab).games.find('game')).toEqual(game);

    makeRoom(tab);
    tab.sync();
    expect([reopened(tab).games.find('game'), tab.store.problem.value]).toEqual([ahead, null]);
  });

  test.each([2, undefined])(
    'moves that could not be written do not later undo another tab’s (%s)',
    (moves) => {
      const game = ourTurn('game');
      const first = deviceWith(game);
      fill(first);
      first.games.update(playedOn(game, 2), game);
      makeRoom(first);
      const theirs = playedOn(game, moves, 'other shots');
      reopened(first).games.update(theirs, game);
      first.sync();
      expect(reopened(first).games.find('game')).toEqual(theirs);
    },
  );

  test('what could not be written is later added to newer records, not put in their place', () => {
    const first = deviceWith(led('old', 99));
    fill(first);
    first.games.begin(led('unsaved', 99));
    first.changeSettings({ muted: true });
    makeRoom(first);
    const second = reopened(first);
    second.games.begin(led('newer', 99));
    second.changeSettings({ speed: 'fast' });
    first.sync();
    expect(idsCounted(reopened(first))).toEqual(['old', 'newer', 'unsaved']);
    expect(reopened(first).settings.value).toMatchObject({ muted: true, speed: 'fast' });
  });
});

describe('unreadable data', () => {
  test('is copied and reported once, and one bad row does not affect the others', () => {
    const { storage } = deviceWith(led('a', 99), led('b', 99), duel('broken', 2), duel('whole', 2));
    storage.setItem('miniflota:ledger', storage.getItem('miniflota:ledger').replace(';b ', ';7;b '));
    storage.setItem('miniflota:game:broken', '{"format"');
    const tab = openTab(storage);
    expect([idsCounted(tab), idsUnfinished(tab), tab.store.error.value.code]).toEqual([
      ['a', 'b'],
      ['whole'],
      'cut-short',
    ]);
    expect(Object.values(reopened(tab).unreadable.value)).toEqual(['7', '{"format"']);
    expect(reopened(tab).store.error.value).toBeNull();
  });

  test.each([{ hidingPlaces: { mini: 7 } }, { hidingPlaces: 7 }, { carryovers: 7 }])(
    '%j loses no result',
    (badPart) => {
      const { storage } = deviceWith(led('a', 99));
      storage.removeItem('miniflota:game:a');
      storage.setItem(
        'miniflota:ledger',
        JSON.stringify({ ...JSON.parse(storage.getItem('miniflota:ledger')), ...badPart }),
      );
      const tab = openTab(storage);
      expect([idsCounted(tab), Object.values(tab.unreadable.value)]).toEqual([
        ['a'],
        [JSON.stringify(Object.values(badPart)[0])],
      ]);
    },
  );

  test('a finished game that cannot be read keeps its result', () => {
    const { storage } = deviceWith(led('a', 99), led('b', 99));
    storage.setItem('miniflota:game:a', '{');
    const tab = openTab(storage);
    expect([tab.games.find('a'), idsCounted(tab), Object.values(tab.unreadable.value)]).toEqual([
      undefined,
      ['a', 'b'],
      ['{'],
    ]);
  });

  test.each([
    [10, 20],
    [100_000, 2],
    [400_000, 1],
  ])('of copies with %i characters, the newest %i stay', (length, max) => {
    const storage = memoryStorage();
    for (const piece of range(30)) {
      storage.setItem('miniflota:ledger', String(piece).padEnd(length, '{'));
      openTab(storage);
    }
    const copies = Object.values(openTab(storage).unreadable.value).map((text) => Number.parseInt(text, 10));
    expect(copies).toEqual(range(30).slice(-max));
  });

  test('stays where it is, and can be exported, when there is no room to copy it', () => {
    const storage = memoryStorage({ ledger: '{'.repeat(5000) });
    storage.room = 8000;
    const tab = openTab(storage);
    tab.games.begin(led('a', 99));
    expect([storage.getItem('miniflota:ledger'), Object.values(tab.unreadable.value)[0]]).toEqual(
      Array(2).fill('{'.repeat(5000)),
    );
    expect([idsCounted(tab), tab.store.problem.value]).toEqual([['a'], 'full']);
  });
});

test('a newer release’s data is reported and never written to, and a game finished meanwhile is still stored', () => {
  const game = duel('game', 2);
  const tab = deviceWith(led('old', 99), game);
  tab.changeSettings({ muted: true });
  const backup = backupOf(tab);
  const { items } = tab.storage;
  for (const [key, text] of items) items.set(key, text.replace(/"version":\d/, '"version":99'));
  const newer = Object.fromEntries(items);

  tab.refresh();
  expect([tab.store.hasNewerData.value, tab.store.error.value]).toEqual([true, null]);
  tab.games.update(playedOn(game, 1), game);
  tab.changeSettings({ muted: false });
  tab.games.begin(led('new', 99), [game]);
  expect(['merge', 'replace'].map((how) => tab.restore(backup, how))).toEqual(['newer', 'newer']);
  expect(Object.fromEntries(items)).toEqual({ ...newer, 'miniflota:game:new': expect.any(String) });
});

test('a setting that a later release added survives a change of another', () => {
  const settings = JSON.stringify({ format: 'miniflota-settings', version: 1, settings: { letters: true } });
  const tab = openTab(memoryStorage({ settings }));
  tab.changeSettings({ muted: true });
  expect(reopened(tab).settings.value).toMatchObject({ letters: true, muted: true });
});
