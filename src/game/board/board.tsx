import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Cell, letterOfRow, positionOf, range } from '../../engine/board/cells.ts';
import type { BoardId } from '../../engine/match/view.ts';
import { hasRowLetters } from '../../i18n/cell-names.ts';
import { words } from '../../i18n/words.ts';
import type { GridInput } from './cell-gestures.ts';
import type { CellLabel } from './cell-labels.ts';
import { Grid } from './grid.tsx';
import './board.css';

interface Props {
  readonly id: BoardId;
  readonly caption?: string | undefined;
  readonly size: number;
  readonly labelOf: (cell: Cell) => CellLabel;
  readonly input?: GridInput | undefined;
  readonly aim?: ReadonlySignal<Cell | null> | undefined;
}

function Numbers({
  size,
  axis,
  aim,
}: Pick<Props, 'size' | 'aim'> & { readonly axis: 'row' | 'col' }): JSX.Element {
  const aimed = aim?.value ?? null;
  const lit = aimed === null ? 0 : positionOf(size, aimed)[axis];
  return (
    <div class={`numbers of-${axis}s`} aria-hidden="true" translate={false}>
      {range(size).map((index) => (
        <span key={index} class={index + 1 === lit ? 'is-lit' : undefined}>
          {axis === 'row' && hasRowLetters.value ? letterOfRow(index + 1) : index + 1}
        </span>
      ))}
    </div>
  );
}

export function Board({ id, caption, size, labelOf, input, aim }: Props): JSX.Element {
  const title = words.value.boards[id];
  return (
    <div class={`berth of-${id}`}>
      <div class="board" style={{ '--size': size }}>
        <span class="caption" aria-hidden="true">
          {caption ?? title}
        </span>
        <Numbers size={size} axis="col" aim={aim} />
        <Numbers size={size} axis="row" aim={aim} />
        <Grid label={title} frame={id} size={size} labelOf={labelOf} input={input} />
      </div>
    </div>
  );
}
