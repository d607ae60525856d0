import { signal } from '@preact/signals-core';
import type { Cues } from '../cues.ts';
import type { Timer } from '../playback/pace.ts';

const STEP_MS = 60;

/** The score on display, and the stars that it lights as it counts up on the results. */
export class ScoreCounter {
  readonly points = signal(0);
  readonly stars = signal(0);
  private cancelStep: (() => void) | undefined;

  constructor(private readonly ports: { readonly cues: Cues; readonly timer: Timer }) {}

  show(points: number): void {
    this.points.value = points;
  }

  /** `starsAt` is given the points on display, and the share of the counting that is done. */
  countUp(total: number, starsAt: (points: number, share: number) => number, ms: number): void {
    const from = this.points.value;
    const steps = total > from ? Math.max(1, Math.round(ms / STEP_MS)) : 1;
    const step = (done: number): void => {
      this.points.value = Math.round(from + ((total - from) * done) / steps);
      const count = starsAt(this.points.value, done / steps);
      this.ports.cues.emit(count > this.stars.value ? { type: 'star', count } : { type: 'tick' });
      this.stars.value = count;
      if (done < steps) this.cancelStep = this.ports.timer(STEP_MS, () => step(done + 1));
    };
    this.cancelStep = this.ports.timer(ms / 4, () => step(1));
  }

  stop(): void {
    this.cancelStep?.();
  }
}
