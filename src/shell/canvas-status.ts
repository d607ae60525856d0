import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { CanvasListener } from '../game/canvas/scene-request.ts';
import type { Outages } from '../platform/outages.ts';
import { timer } from '../platform/timer.ts';

/** A browser that is going to restore a lost WebGL context does so within this time. */
const RESTORE_MS = 2000;
/** Plain boards appear only after this long. On a good connection the canvas is sooner, and they would flash. */
const FALLBACK_MS = 1000;
/** After this long, the canvas is reported as failed. */
const TIMEOUT_MS = 20_000;

/** A replay waits at most this long for the canvas, and then plays on the plain board. */
const MAX_WAIT_MS = 3000;

/** Whether the canvas is showing the game. While it is not, the page draws plain boards in its place. */
export class CanvasStatus implements CanvasListener {
  readonly isDrawn = signal(false);
  private readonly allowsFallback = signal(false);
  readonly isPlain: ReadonlySignal<boolean> = computed(
    () => this.allowsFallback.value && !this.isDrawn.value,
  );
  private stopWaiting: () => void;

  constructor(private readonly outages: Outages) {
    timer(FALLBACK_MS, () => {
      this.allowsFallback.value = true;
    });
    this.stopWaiting = timer(TIMEOUT_MS, () => this.fail('the canvas has not arrived'));
  }

  async whenSettled(): Promise<void> {
    let stopWatching: (() => void) | undefined;
    await new Promise<void>((resolve) => {
      stopWatching = this.isDrawn.subscribe((isDrawn) => isDrawn && resolve());
      timer(MAX_WAIT_MS, resolve);
    });
    stopWatching?.();
  }

  onDrawn(): void {
    this.stopWaiting();
    this.isDrawn.value = true;
    this.outages.clear('canvas');
  }

  onLost(): void {
    this.stopWaiting();
    this.isDrawn.value = false;
    this.stopWaiting = timer(RESTORE_MS, () => this.fail('the WebGL context was lost'));
  }

  fail(cause: unknown): void {
    this.stopWaiting();
    this.allowsFallback.value = true;
    this.isDrawn.value = false;
    this.outages.report('canvas', cause);
  }
}
