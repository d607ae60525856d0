import { expect, test } from 'vitest';
import { range } from '../../src/engine/board/cells.ts';
import { currentStreak } from '../../src/modes/daily/streak.ts';
import { BACKUP_FORMAT } from '../../src/storage/formats/backup-format.ts';
import { fromText, toText } from '../../src/storage/formats/envelope.ts';
import {
  backupOf,
  clockAt,
  deviceWith,
  idsCounted,
  idsUnfinished,
  memoryStorage,
  openTab,
  standingsIn,
} from '../support/device.ts';
import { daily, duel, led, playedOn } from '../support/games.ts';

function phone() {
  const tab = deviceWith(
    daily('2027-01-16'),
    daily('2027-01-15'),
    duel('phone-over'),
    duel('both', 2),
    duel('phone-saved', 2),
  );
  tab.games.save(duel('phone-saved', 2));
  tab.changeSettings({ speed: 'fast' });
  return tab;
}

function laptop() {
  const otherTry = playedOn(daily('2027-01-15', 0), undefined, 'other shots');
  const tab = deviceWith(
    daily('2027-01-14'),
    otherTry,
    duel('laptop-over'),
    duel('both', 6),
    duel('laptop-saved', 2),
  );
  tab.games.save(duel('laptop-saved', 2));
  tab.changeSettings({ muted: true });
  return tab;
}

const snapshot = ({ storage }) =>
  Object.fromEntries([...storage.items].map(([key, text]) => [key, JSON.parse(text)]));

test('merging loses nothing from either side, counts a puzzle once, and changes nothing the second time', () => {
  const [tab, backup] = [phone(), backupOf(laptop())];
  expect(tab.restore(backup, 'merge')).toBeNull();
  const merged = snapshot(tab);
  const later = openTab(tab.storage);
  expect([standingsIn(later)['daily/sonar'].played, standingsIn(later)['duel/mini/admiral'].played]).toEqual([
    3, 2,
  ]);
  expect([
    currentStreak(later.records.value, '2027-01-16'),
    later.records.value.pastFleets.mini.length,
  ]).toEqual([3, 2]);
  expect([idsUnfinished(later).sort(), later.games.saved.value.id]).toEqual([
    ['both', 'laptop-saved', 'phone-saved'],
    'phone-saved',
  ]);
  expect([later.games.find('both'), later.games.find('daily-2027-01-15')]).toEqual([
    duel('both', 6),
    daily('2027-01-15'),
  ]);
  expect(later.settings.value).toMatchObject({ speed: 'fast', muted: false });

  for (const again of [backup, backupOf(tab)]) tab.restore(again, 'merge');
  expect(snapshot(tab)).toEqual(merged);
});

test('merged results are in the order of their days', () => {
  const playedOnDays = (...days) => {
    const clock = clockAt('');
    const tab = openTab(memoryStorage(), clock);
    for (const day of days) {
      clock.date = `2027-01-0${day}`;
      tab.games.begin(led(`day${day}`, 99));
    }
    return tab;
  };
  const tab = playedOnDays(2, 4);
  tab.restore(backupOf(playedOnDays(1, 3, 5)), 'merge');
  expect(idsCounted(tab)).toEqual(['day1', 'day2', 'day3', 'day4', 'day5']);
});

test('merging an empty backup changes nothing, and merging into an empty device takes all', () => {
  const [tab, blank] = [phone(), deviceWith()];
  const before = snapshot(tab);
  tab.restore(backupOf(blank), 'merge');
  blank.restore(backupOf(tab), 'merge');
  expect([snapshot(tab), snapshot(blank)]).toEqual([before, before]);
});

test('replacing leaves just what the backup holds', () => {
  const tab = phone();
  expect(tab.restore(backupOf(laptop()), 'replace')).toBeNull();
  expect(snapshot(tab)).toEqual(snapshot(laptop()));
});

test.each(['merge', 'replace'])('%s is all or nothing, wherever the room runs out', (how) => {
  const backup = backupOf(deviceWith(...range(8).map((game) => duel(`game${game}`))));
  const whole = phone();
  whole.restore(backup, how);
  const outcomes = new Set();
  for (let room = 0; room < 24_000; room += 600) {
    const tab = phone();
    const before = snapshot(tab);
    tab.storage.room = tab.storage.used + room;
    const failure = tab.restore(backup, how);
    outcomes.add(failure);
    tab.storage.room = Number.POSITIVE_INFINITY;
    tab.sync();
    expect(snapshot(tab)).toEqual(failure ? before : snapshot(whole));
  }
  expect(outcomes).toEqual(new Set(['full', null]));
});

test('one unreadable game in a backup is copied for export, and the rest is restored', () => {
  const data = JSON.parse(toText(BACKUP_FORMAT, phone().contents()));
  data.games.find(({ game }) => game.id === 'both').game.moves.push([0, 'fire', [9, 9]]);
  const [tab, unreadable] = [deviceWith(), []];
  tab.restore(fromText(BACKUP_FORMAT, JSON.stringify(data), unreadable).value, 'merge', unreadable);
  expect([idsCounted(tab), idsUnfinished(tab)]).toEqual([idsCounted(phone()), ['phone-saved']]);
  expect(Object.values(tab.unreadable.value)).toEqual([expect.stringContaining('"id":"both"')]);
});
