import { type GameRecord, homeOf, isFinished } from '../engine/game.ts';
import { finishedGame, NO_RECORDS, type Records, withGame } from '../engine/records.ts';
import { GAME_FORMAT } from './game-format.ts';
import { RECORDS_FORMAT } from './records-format.ts';
import type { Shelf } from './shelf.ts';

/** The saved slot, and one place for the unfinished game of each kind. Earlier ones win over a leftover copy. */
export const PLACES = ['saved', 'duel', 'led', 'pair', 'challenge', 'daily', 'hide'] as const;
export type Place = (typeof PLACES)[number];

export interface Kept {
  readonly place: Place | 'history';
  readonly record: GameRecord;
}

/** Where games live. Each lives in exactly one place, and a move writes before it deletes. */
export class Games {
  constructor(private readonly shelf: Shelf) {}

  records(): Records {
    return this.shelf.read('records', RECORDS_FORMAT) ?? NO_RECORDS;
  }

  forgetHidingPlaces(): void {
    this.shelf.write('records', RECORDS_FORMAT, { ...this.records(), hidingPlaces: {} });
  }

  /** A crash in mid-move can leave a copy behind. It is ignored, and in time written over. */
  at(place: Place): GameRecord | null {
    const record = this.raw(place);
    return record && this.find(record.id)?.place === place ? record : null;
  }

  find(id: string): Kept | null {
    const finished = finishedGame(this.records(), id);
    if (finished) return { place: 'history', record: finished };
    for (const place of PLACES) {
      const record = this.raw(place);
      if (record?.id === id) return { place, record };
    }
    return null;
  }

  /** Stores a game where it lives, or a new one over the last of its kind. A finished one moves to the history. */
  keep(record: GameRecord): void {
    const place = this.find(record.id)?.place ?? homeOf(record);
    if (place === 'history') return;
    if (record.kind === 'setup' || !isFinished(record)) {
      this.shelf.write(place, GAME_FORMAT, record);
      return;
    }
    const isStored = this.shelf.write('records', RECORDS_FORMAT, withGame(this.records(), record));
    if (isStored) this.dropCopies(record.id, PLACES);
  }

  /** Moves a game to the saved slot. If storage refuses, nothing changes. */
  save(record: GameRecord): boolean {
    const replaced = this.at('saved');
    if (!this.shelf.write('saved', GAME_FORMAT, record)) {
      this.shelf.revert('saved');
      return false;
    }
    this.dropCopies(record.id, [homeOf(record)]);
    if (replaced) this.dropCopies(replaced.id, [homeOf(replaced)]);
    return true;
  }

  private raw(place: Place): GameRecord | null {
    return this.shelf.read(place, GAME_FORMAT);
  }

  private dropCopies(id: string, places: readonly Place[]): void {
    for (const place of places) if (this.raw(place)?.id === id) this.shelf.remove(place);
  }
}
