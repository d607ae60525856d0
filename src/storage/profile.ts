import { batch, computed, type ReadonlySignal } from '@preact/signals-core';
import type { Contents } from './backup/contents-summary.ts';
import { editsToMerge, editsToReplace } from './backup/merge.ts';
import { type DocumentStore, edit, type WriteFailure } from './document-store.ts';
import type { PlayerDocument } from './formats/player-format.ts';
import type { UnreadablePart } from './formats/read-errors.ts';
import { DEFAULT_SETTINGS, type Settings } from './formats/settings-format.ts';
import { migrateV1 } from './formats/v1/migration.ts';
import { type DeviceClock, StoredGames } from './games/stored-games.ts';
import { StoredSeats } from './games/stored-seats.ts';
import { gameRef, PLAYER, RECORDS, SETTINGS } from './keys.ts';
import { NO_RECORDS, type Records } from './results/stored-results.ts';
import { UNREADABLE_PREFIX } from './unreadable-data.ts';

export type RestoreMode = 'merge' | 'replace';

/** Everything that this device stores, as one tab sees it. The signals update when the storage is read again. */
export class Profile {
  readonly settings: ReadonlySignal<Settings> = computed(() => this.store.read(SETTINGS) ?? DEFAULT_SETTINGS);
  readonly records: ReadonlySignal<Records> = computed(() => this.store.read(RECORDS) ?? NO_RECORDS);
  /** Null until the device plays online. */
  readonly player: ReadonlySignal<PlayerDocument | null> = computed(() => this.store.read(PLAYER));
  readonly games: StoredGames;
  readonly seats: StoredSeats;
  /** The texts that could not be read, by storage key. */
  readonly unreadable: ReadonlySignal<Readonly<Record<string, string>>> = computed(() => ({
    ...Object.fromEntries(
      Object.entries(this.store.texts.value).filter(([key]) => key.startsWith(UNREADABLE_PREFIX)),
    ),
    ...this.store.uncopied.value,
  }));

  constructor(
    private readonly store: DocumentStore,
    clock: DeviceClock,
  ) {
    this.games = new StoredGames(store, this.records, clock);
    this.seats = new StoredSeats(store);
    store.refresh();
    migrateV1(store, (contents) => editsToMerge(this, contents, 'version-1'));
    this.sync();
  }

  /** Reads what other tabs have stored. A finished game is left for the tab that stored it to count. */
  refresh(): void {
    batch(() => {
      this.store.refresh();
      this.store.inspect(SETTINGS);
      this.store.inspect(RECORDS);
      this.store.inspect(PLAYER);
      this.games.inspect();
      this.seats.inspect();
    });
  }

  /** Retries the writes that storage refused, reads the storage again, and counts any uncounted finished game. */
  sync(): void {
    batch(() => {
      this.store.retry();
      this.refresh();
      this.games.countFinished();
    });
  }

  changeSettings(changes: Partial<Settings>): void {
    this.store.write(edit(SETTINGS, (settings) => ({ ...(settings ?? DEFAULT_SETTINGS), ...changes })));
  }

  changePlayer(change: (stored: PlayerDocument | null) => PlayerDocument | null): void {
    this.store.write(edit(PLAYER, change));
  }

  clearPastFleets(): void {
    this.store.write(edit(RECORDS, (records) => records && { ...records, pastFleets: {} }));
  }

  contents(): Contents {
    this.sync();
    return {
      settings: this.store.read(SETTINGS),
      records: this.records.peek(),
      games: this.games.ids.peek().flatMap((id) => this.store.read(gameRef(id)) ?? []),
      seats: this.seats.all.peek(),
      player: this.player.peek() ?? undefined,
    };
  }

  /** Restores all of a backup or none of it, and returns the reason for a failure. */
  restore(
    backup: Contents,
    how: RestoreMode,
    unreadable: readonly UnreadablePart[] = [],
  ): WriteFailure | null {
    return batch(() => {
      this.sync();
      const failure = this.store.transact(
        how === 'merge'
          ? editsToMerge(this, backup, 'backup')
          : editsToReplace(this.games.ids.peek(), backup),
      );
      if (failure) return failure;
      this.store.copyUnreadable('backup', unreadable);
      this.games.countFinished();
      this.games.pruneOldGames();
      return null;
    });
  }
}
