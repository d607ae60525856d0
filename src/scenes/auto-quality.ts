import { type ReadonlySignal, signal } from '@preact/signals-core';

export interface Quality {
  readonly maxPixelRatio: number;
  /** The share of each burst's particles that is thrown. */
  readonly particles: number;
}

const STEPS: readonly [Quality, ...Quality[]] = [
  { maxPixelRatio: 3, particles: 1 },
  { maxPixelRatio: 2, particles: 0.75 },
  { maxPixelRatio: 1.5, particles: 0.6 },
  { maxPixelRatio: 1, particles: 0.45 },
];
/** Slower than the 30 frames a second to which a phone limits itself to save its battery. */
const SLOW_FRAME_MS = 40;
const WINDOW_MS = 3000;
const FEWEST_FRAMES = 12;

/** Steps the picture down on a device that keeps missing frames. It never steps up again, so it cannot hunt. */
export class AutoQuality {
  private readonly current = signal(STEPS[0]);
  readonly quality: ReadonlySignal<Quality> = this.current;
  private frames: number[] = [];

  /** Takes the length of each frame. The verdict goes by the median, so a hitch or a pause does not count. */
  noteFrame(ms: number): void {
    const { frames } = this;
    frames.push(ms);
    if (frames.length < FEWEST_FRAMES || frames.reduce((sum, each) => sum + each) < WINDOW_MS) return;
    this.frames = [];
    const isSlow = frames.filter((each) => each > SLOW_FRAME_MS).length > frames.length / 2;
    if (isSlow) this.current.value = STEPS[STEPS.indexOf(this.current.peek()) + 1] ?? this.current.peek();
  }
}
