import { batch, computed, type ReadonlySignal } from '@preact/signals-core';
import type { Contents } from './backup/contents.ts';
import { type Device, editsToMerge, editsToReplace } from './backup/merge.ts';
import type { Damage } from './formats/faults.ts';
import { DEFAULT_SETTINGS, type Settings } from './formats/settings-format.ts';
import { migrateV1 } from './formats/v1/migration.ts';
import { type Clock, Games } from './games/game-store.ts';
import { Seats } from './games/seat-store.ts';
import { gameDoc, RECORDS, SETTINGS } from './keys.ts';
import { NO_RECORDS, type Records } from './results/records.ts';
import { edit, type StorageProblem, type Store } from './store.ts';
import { SET_ASIDE_PREFIX } from './unreadable-data.ts';

export type RestoreMode = 'merge' | 'replace';

/** What a device keeps, as one tab sees it. Its signals follow the storage. */
export class Profile {
  readonly settings: ReadonlySignal<Settings> = computed(() => this.store.read(SETTINGS) ?? DEFAULT_SETTINGS);
  readonly records: ReadonlySignal<Records> = computed(() => this.store.read(RECORDS) ?? NO_RECORDS);
  readonly games: Games;
  readonly seats: Seats;
  /** By key, what could not be read. */
  readonly unreadable: ReadonlySignal<Readonly<Record<string, string>>> = computed(() => ({
    ...Object.fromEntries(
      Object.entries(this.store.texts.value).filter(([key]) => key.startsWith(SET_ASIDE_PREFIX)),
    ),
    ...this.store.uncopied.value,
  }));

  constructor(
    private readonly store: Store,
    clock: Clock,
  ) {
    this.games = new Games(store, this.records, clock);
    this.seats = new Seats(store);
    store.refresh();
    if (migrateV1(store, (contents) => editsToMerge(this.device, contents, 'version-1')))
      this.games.dropOld();
    this.settle();
  }

  /** Takes in what another tab has stored. That tab may be in mid-write, so its loose ends are left to it. */
  follow(): void {
    batch(() => {
      this.store.refresh();
      this.store.inspect(SETTINGS);
      this.store.inspect(RECORDS);
      this.games.inspect();
      this.seats.inspect();
    });
  }

  /** Follows, and ties up loose ends too: writes that storage refused, and finished games not yet counted. */
  settle(): void {
    batch(() => {
      this.store.retry();
      this.follow();
      this.games.countFinished();
    });
  }

  changeSettings(changes: Partial<Settings>): void {
    this.store.write(edit(SETTINGS, (settings) => ({ ...(settings ?? DEFAULT_SETTINGS), ...changes })));
  }

  forgetHidingPlaces(): void {
    this.store.write(edit(RECORDS, (records) => records && { ...records, hidingPlaces: {} }));
  }

  contents(): Contents {
    this.settle();
    return {
      settings: this.store.read(SETTINGS),
      records: this.records.peek(),
      games: this.games.ids.peek().flatMap((id) => this.store.read(gameDoc(id)) ?? []),
      seats: this.seats.all.peek(),
    };
  }

  /** Takes in a backup whole or not at all, and tells why not. Entries that it had damaged are set aside. */
  restore(
    backup: Contents,
    how: RestoreMode,
    damages: readonly Damage[] = [],
  ): StorageProblem | 'newer' | null {
    return batch(() => {
      this.settle();
      const failure = this.store.transact(
        how === 'merge'
          ? editsToMerge(this.device, backup, 'backup')
          : editsToReplace(this.games.ids.peek(), backup),
      );
      if (failure) return failure;
      this.store.setAside('backup', damages);
      this.games.countFinished();
      this.games.dropOld();
      return null;
    });
  }

  private get device(): Device {
    return { records: this.records.peek(), saved: this.games.saved.peek() };
  }
}
