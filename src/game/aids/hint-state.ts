import { signal } from '@preact/signals-core';
import type { Hint } from '../../engine/advice/hint.ts';
import type { Analyse } from '../../engine/analysis-types.ts';
import type { Chart } from '../../engine/board/shot-chart.ts';

/** Holds the current hint. A hint that arrives after the next shot is ignored. */
export class HintState {
  readonly hint = signal<Hint | null>(null);
  private askedChart: Chart | null = null;

  constructor(private readonly analyse: Analyse) {}

  async ask(chart: Chart, shells = 1, row: number | null = null): Promise<void> {
    this.askedChart = chart;
    const hint = await this.analyse('hintFor', chart, shells, row);
    if (this.askedChart === chart) this.hint.value = hint;
  }

  clear(): void {
    this.askedChart = null;
    this.hint.value = null;
  }
}
