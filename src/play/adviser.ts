import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Chart } from '../engine/chart.ts';
import { openChances } from '../engine/review.ts';
import type { Heat } from './staging.ts';
import type { Think, Thoughts } from './thinker.ts';

export type Hint = ReturnType<Thoughts['hintFor']>;

/** The hint on show. One that arrives after the next shot is ignored. */
export class Adviser {
  readonly hint = signal<Hint | null>(null);
  readonly heat: ReadonlySignal<Heat | null> = computed(() => {
    const hint = this.hint.value;
    return hint && { chances: hint.chances, best: hint.cell };
  });
  private question: Chart | null = null;

  constructor(private readonly think: Think) {}

  async ask(chart: Chart, attemptsLeft?: number): Promise<void> {
    this.question = chart;
    const hint = await this.think('hintFor', chart, attemptsLeft);
    if (this.question === chart) this.hint.value = { ...hint, chances: openChances(chart, hint.chances) };
  }

  clear(): void {
    this.question = null;
    this.hint.value = null;
  }
}

/** Notes that a hint was taken at this point of a game. */
export function withHint<
  Record extends { readonly shots: readonly unknown[]; readonly hints: readonly number[] },
>(record: Record): Record {
  return record.hints.includes(record.shots.length)
    ? record
    : { ...record, hints: [...record.hints, record.shots.length] };
}
