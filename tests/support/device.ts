import { readFileSync } from 'node:fs';
import { DocumentStore } from '../../src/storage/document-store.ts';
import { BACKUP_FORMAT } from '../../src/storage/formats/backup-format.ts';
import { fromText, toText } from '../../src/storage/formats/envelope.ts';
import { Profile } from '../../src/storage/profile.ts';
import { standingsOf } from '../../src/storage/results/standings.ts';

/** Fixtures are what a release wrote. They never change, and a new format version gets a new folder. */
export const fixture = (name, version = 1) => readFileSync(`tests/fixtures/v${version}/${name}.json`, 'utf8');

/** A fake `localStorage` that is full at `room` characters. Like the real one, it can always shrink. */
export function memoryStorage(entries = {}) {
  const items = new Map(Object.entries(entries).map(([key, text]) => [`miniflota:${key}`, text]));
  return {
    items,
    room: Number.POSITIVE_INFINITY,
    get used() {
      return [...items].reduce((sum, [key, text]) => sum + key.length + text.length, 0);
    },
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      const growth = text.length - (items.get(key)?.length ?? -key.length);
      if (growth > 0 && this.used + growth > this.room) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
  };
}

export function clockAt(date) {
  let ticks = 0;
  return {
    date,
    now() {
      return Date.parse(this.date) + ticks++;
    },
    today() {
      return this.date;
    },
  };
}

/** The profile of a page that has just started on this storage. */
export function openTab(storage, clock = clockAt('2027-01-15')) {
  const store = new DocumentStore(() => storage);
  return Object.assign(new Profile(store, clock), { storage });
}

export function deviceWith(...games) {
  const tab = openTab(memoryStorage());
  for (const game of games) tab.games.begin(game);
  return tab;
}

export const backupOf = (tab) => fromText(BACKUP_FORMAT, toText(BACKUP_FORMAT, tab.contents())).value;
export const idsCounted = (tab) => tab.records.value.ledger.entriesStartingWith('').map(({ id }) => id);
export const idsUnfinished = (tab) => tab.games.unfinished.value.map(({ game }) => game.id);

export function standingsIn(tab) {
  const { ledger, carryovers } = tab.records.value;
  return Object.fromEntries(
    standingsOf(ledger.entries, carryovers).map(({ category, ...rest }) => [category, rest]),
  );
}
