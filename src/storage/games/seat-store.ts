import { computed, type ReadonlySignal } from '@preact/signals-core';
import type { SeatDocument } from '../formats/seat-format.ts';
import { SEAT_PREFIX, seatDoc } from '../keys.ts';
import { edit, type Store } from '../store.ts';

/** The seats that this device holds at online tables, one document each. */
export class Seats {
  /** Last played first. */
  readonly all: ReadonlySignal<readonly SeatDocument[]> = computed(() =>
    this.codes()
      .flatMap((code) => this.find(code) ?? [])
      .sort((one, other) => other.playedAt - one.playedAt),
  );

  constructor(private readonly store: Store) {}

  /** Whether a seat, or a request that waits at one, lives only in this page. */
  get hasUnsaved(): boolean {
    return this.codes().some((code) => {
      const { key } = seatDoc(code);
      const isEdited = this.store.unsaved.value.some(({ doc }) => doc.key === key);
      return !(key in this.store.texts.value) || (isEdited && Boolean(this.find(code)?.waiting?.length));
    });
  }

  find(code: string): SeatDocument | null {
    return this.store.read(seatDoc(code));
  }

  /** A seat that is there already stays, since its secret cannot be had again. */
  add(seat: SeatDocument): void {
    this.store.write(edit(seatDoc(seat.code), (kept) => kept ?? seat));
  }

  change(code: string, change: (kept: SeatDocument) => SeatDocument): void {
    this.store.write(edit(seatDoc(code), (kept) => kept && change(kept)));
  }

  forget(code: string): void {
    this.store.write(edit(seatDoc(code), () => null));
  }

  inspect(): void {
    for (const code of this.codes()) this.store.inspect(seatDoc(code));
  }

  private codes(): string[] {
    return this.store.keys(SEAT_PREFIX).map((key) => key.slice(SEAT_PREFIX.length));
  }
}
