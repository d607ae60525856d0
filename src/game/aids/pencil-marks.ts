import { type Signal, signal } from '@preact/signals-core';
import type { Cell } from '../../engine/sea/cells.ts';
import type { Chart } from '../../engine/sea/chart.ts';
import type { Cues } from '../cues.ts';

export interface PencilPorts {
  readonly cues: Cues;
  /** The marks that were stored when the game was last open. */
  readonly pencilled: readonly Cell[];
  /** Stores the marks, and tells whether they may stand. */
  readonly keepPencilled: (cells: readonly Cell[]) => boolean;
}

/** A player's own marks on a hidden board. They mean whatever the player likes, and are no move. */
export class PencilMarks {
  private readonly cells: Signal<readonly Cell[]>;

  constructor(private readonly ports: PencilPorts) {
    this.cells = signal(ports.pencilled);
  }

  /** A mark goes once its cell is known. */
  marksOn({ marks }: Chart): Cell[] {
    return this.cells.value.filter((cell) => marks[cell] === 'unknown');
  }

  toggle(chart: Chart, cell: Cell): void {
    const { cues, keepPencilled } = this.ports;
    if (chart.marks[cell] !== 'unknown') {
      cues.refuse({ code: 'nothing-to-mark' });
      return;
    }
    const before = this.marksOn(chart);
    const after = before.includes(cell) ? before.filter((each) => each !== cell) : [...before, cell];
    if (!keepPencilled(after)) return;
    this.cells.value = after;
    cues.emit({ type: 'lift' });
  }
}
