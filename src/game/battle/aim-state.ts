import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Cell } from '../../engine/board/cells.ts';

/** Where the player is aiming on the opponent's board. */
export class AimState {
  readonly pointed = signal<Cell | null>(null);
  readonly armed = signal<Cell | null>(null);
  /** The sonar number whose ring the player has asked to see again. */
  readonly selectedPing = signal<Cell | null>(null);
  readonly aim: ReadonlySignal<Cell | null> = computed(
    () => this.pointed.value ?? this.armed.value ?? this.selectedPing.value,
  );

  /** Clears the pointed cell too, so that a resting mouse or focus does not override the aim. */
  arm(cell: Cell): void {
    this.pointed.value = null;
    this.selectedPing.value = null;
    this.armed.value = cell;
  }

  selectPing(cell: Cell): void {
    this.armed.value = null;
    this.selectedPing.value = cell;
  }

  clear(): void {
    this.armed.value = null;
    this.selectedPing.value = null;
  }
}
