import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { openChances } from '../engine/odds/verdicts.ts';
import type { Chart } from '../engine/sea/chart.ts';
import type { Analyse, Analyses } from './analyse.ts';
import type { Heat } from './scene-request.ts';

export type Hint = ReturnType<Analyses['hintFor']>;

/** The hint on show. One that arrives after the next shot is ignored. */
export class Adviser {
  readonly hint = signal<Hint | null>(null);
  readonly heat: ReadonlySignal<Heat | null> = computed(() => {
    const hint = this.hint.value;
    return hint && { chances: hint.chances, best: hint.cell };
  });
  private question: Chart | null = null;

  constructor(private readonly analyse: Analyse) {}

  async ask(chart: Chart, attemptsLeft?: number): Promise<void> {
    this.question = chart;
    const hint = await this.analyse('hintFor', chart, attemptsLeft);
    if (this.question === chart) this.hint.value = { ...hint, chances: openChances(chart, hint.chances) };
  }

  clear(): void {
    this.question = null;
    this.hint.value = null;
  }
}
