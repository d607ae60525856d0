import { computed, type ReadonlySignal } from '@preact/signals-core';
import { type DocumentStore, edit } from '../document-store.ts';
import type { SeatDocument } from '../formats/seat-format.ts';
import { SEAT_PREFIX, seatRef } from '../keys.ts';

/** The seats that this device holds in online games, one document each. */
export class StoredSeats {
  /** Last played first. */
  readonly all: ReadonlySignal<readonly SeatDocument[]> = computed(() =>
    this.store
      .idsUnder(SEAT_PREFIX)
      .flatMap((code) => this.find(code) ?? [])
      .sort((one, other) => other.playedAt - one.playedAt),
  );

  constructor(private readonly store: DocumentStore) {}

  /** Whether a seat, or a request that is waiting to be sent, could not be stored. */
  get hasUnstoredChanges(): boolean {
    return this.store.idsUnder(SEAT_PREFIX).some((code) => {
      const ref = seatRef(code);
      const hasRequests = Boolean(this.find(code)?.waiting?.length);
      return !(ref.key in this.store.texts.value) || (this.store.isPending(ref) && hasRequests);
    });
  }

  find(code: string): SeatDocument | null {
    return this.store.read(seatRef(code));
  }

  /** Never overwrites a stored seat, because its secret could not be recovered. */
  add(seat: SeatDocument): void {
    this.store.write(edit(seatRef(seat.code), (stored) => stored ?? seat));
  }

  change(code: string, change: (stored: SeatDocument) => SeatDocument): void {
    this.store.write(edit(seatRef(code), (stored) => stored && change(stored)));
  }

  remove(code: string): void {
    this.store.write(edit(seatRef(code), () => null));
  }

  inspect(): void {
    for (const code of this.store.idsUnder(SEAT_PREFIX)) this.store.inspect(seatRef(code));
  }
}
