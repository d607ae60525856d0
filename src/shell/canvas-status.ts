import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { CanvasListener } from '../game/canvas/scene-request.ts';
import type { Outages } from '../platform/outages.ts';
import { timer } from '../platform/timer.ts';

/** A browser that is going to restore a lost WebGL context does so within this time. */
const RETURN_MS = 2000;
/** Plain boards appear only after this long. On a good connection the canvas is sooner, and they would flash. */
const STAND_IN_MS = 1000;
/** After this long, the canvas is reported as failed. */
const ARRIVAL_MS = 20_000;

/** A replay waits at most this long for the canvas, and then plays on the plain board. */
const CURTAIN_MS = 3000;

/** Whether the canvas is showing the game. While it is not, the page draws plain boards in its place. */
export class CanvasStatus implements CanvasListener {
  readonly isDrawn = signal(false);
  private readonly isDue = signal(false);
  readonly isPlain: ReadonlySignal<boolean> = computed(() => this.isDue.value && !this.isDrawn.value);
  private stopWaiting: () => void;

  constructor(private readonly outages: Outages) {
    timer(STAND_IN_MS, () => {
      this.isDue.value = true;
    });
    this.stopWaiting = timer(ARRIVAL_MS, () => this.fail('the canvas has not arrived'));
  }

  async whenSettled(): Promise<void> {
    let stopWatching: (() => void) | undefined;
    await new Promise<void>((resolve) => {
      stopWatching = this.isDrawn.subscribe((isDrawn) => isDrawn && resolve());
      timer(CURTAIN_MS, resolve);
    });
    stopWatching?.();
  }

  appear(): void {
    this.stopWaiting();
    this.isDrawn.value = true;
    this.outages.clear('picture');
  }

  vanish(): void {
    this.stopWaiting();
    this.isDrawn.value = false;
    this.stopWaiting = timer(RETURN_MS, () => this.fail('the WebGL context was lost'));
  }

  fail(cause: unknown): void {
    this.stopWaiting();
    this.isDue.value = true;
    this.isDrawn.value = false;
    this.outages.report('picture', cause);
  }
}
