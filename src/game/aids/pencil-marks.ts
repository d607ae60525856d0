import { type Signal, signal } from '@preact/signals-core';
import type { Cell } from '../../engine/board/cells.ts';
import type { Chart } from '../../engine/board/shot-chart.ts';
import type { PlayContext } from '../game-source.ts';

/** A player's own notes on a hidden board. They have no effect on the game. */
export class PencilMarks {
  private readonly cells: Signal<readonly Cell[]>;

  constructor(private readonly context: Pick<PlayContext, 'cues' | 'drafts'>) {
    this.cells = signal(context.drafts.read().pencilled ?? []);
  }

  marksOn({ marks }: Chart): Cell[] {
    return this.cells.value.filter((cell) => marks[cell] === 'unknown');
  }

  toggle(chart: Chart, cell: Cell): void {
    const { cues, drafts } = this.context;
    if (chart.marks[cell] !== 'unknown') {
      cues.refuse({ code: 'nothing-to-mark' });
      return;
    }
    const before = this.marksOn(chart);
    const after = before.includes(cell) ? before.filter((each) => each !== cell) : [...before, cell];
    if (!drafts.write({ pencilled: after })) return;
    this.cells.value = after;
    cues.emit({ type: 'lift' });
  }
}
