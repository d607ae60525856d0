import { type ReadonlySignal, signal } from '@preact/signals-core';

export interface Quality {
  readonly maxPixelRatio: number;
  /** The share of each effect's particles to emit. */
  readonly particles: number;
}

const STEPS: readonly [Quality, ...Quality[]] = [
  { maxPixelRatio: 3, particles: 1 },
  { maxPixelRatio: 2, particles: 0.75 },
  { maxPixelRatio: 1.5, particles: 0.6 },
  { maxPixelRatio: 1, particles: 0.45 },
];
/** Slower than 30 frames a second, so that a phone's battery saver does not count as a slow device. */
const SLOW_FRAME_MS = 40;
const WINDOW_MS = 3000;
const MIN_FRAMES = 12;

/** Lowers the quality on a device that keeps missing frames. It never raises it again, so it cannot oscillate. */
export class AutoQuality {
  private readonly current = signal(STEPS[0]);
  readonly quality: ReadonlySignal<Quality> = this.current;
  private frames: number[] = [];

  /** Records a frame's duration. The decision uses the median, so a single stutter or a pause does not count. */
  recordFrame(ms: number): void {
    const { frames } = this;
    frames.push(ms);
    if (frames.length < MIN_FRAMES || frames.reduce((sum, each) => sum + each) < WINDOW_MS) return;
    this.frames = [];
    const isSlow = frames.filter((each) => each > SLOW_FRAME_MS).length > frames.length / 2;
    if (isSlow) this.current.value = STEPS[STEPS.indexOf(this.current.peek()) + 1] ?? this.current.peek();
  }
}
