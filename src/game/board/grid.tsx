import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Cell, cellAt, type Position, positionOf, range } from '../../engine/board/cells.ts';
import { words } from '../../i18n/words.ts';
import { usePreferences } from '../../ui/context.ts';
import { isPointerless } from '../../ui/pointer-tracking.ts';
import type { FrameName } from '../canvas/scene-request.ts';
import { type GridInput, isSamePosition, Press } from './cell-gestures.ts';
import type { CellLabel } from './cell-labels.ts';
import './no-canvas.css';

interface Props {
  readonly label: string;
  readonly frame?: FrameName;
  readonly size: number;
  readonly labelOf: (cell: Cell) => CellLabel;
  readonly input?: GridInput | undefined;
}

export function focusedCell(): Cell | undefined {
  const { cell } = document.querySelector<HTMLElement>('.grid.is-live :focus')?.dataset ?? {};
  return cell === undefined ? undefined : Number(cell);
}

function stepped(size: number, { row, col }: Position, key: string): Position | undefined {
  const targets: Record<string, Position> = {
    ArrowUp: { row: Math.max(1, row - 1), col },
    ArrowDown: { row: Math.min(size, row + 1), col },
    ArrowLeft: { row, col: Math.max(1, col - 1) },
    ArrowRight: { row, col: Math.min(size, col + 1) },
    Home: { row, col: 1 },
    End: { row, col: size },
    PageUp: { row: 1, col },
    PageDown: { row: size, col },
  };
  return targets[key];
}

/** Transparent labelled cells over a drawn board. Mouse, touch, keys and screen readers all use these. */
export function Grid({ label, frame, size, labelOf, input }: Props): JSX.Element {
  const { settings } = usePreferences();
  const grid = useRef<HTMLDivElement>(null);
  const tabStop = useSignal<Cell>(0);
  const hovered = useRef<Position | null>(null);
  const lastPress = useRef<Press | null>(null);

  const press = (event: PointerEvent, from: Position): void => {
    // On a Mac, Control with the left button is a right click.
    if (!input || !grid.current || event.button !== 0 || event.ctrlKey) return;
    const confirmsTaps = settings.peek().confirmTaps;
    lastPress.current = new Press(event, from, { element: grid.current, size, input, confirmsTaps });
  };

  const onContextMenu = (event: MouseEvent, position: Position): void => {
    if (!input?.mark) return;
    event.preventDefault();
    // Windows reports a long press only after the finger has lifted.
    const isByTouch = (event as Partial<PointerEvent>).pointerType === 'touch';
    if (lastPress.current?.isDown || isByTouch) lastPress.current?.mark();
    else input.mark(position);
  };

  const hover = (event: PointerEvent, position: Position | null): void => {
    const isNew = !position || !hovered.current || !isSamePosition(position, hovered.current);
    hovered.current = position;
    if (isNew && event.pointerType === 'mouse' && event.buttons === 0) input?.point?.(position);
  };

  const onKey = (event: KeyboardEvent, from: Position): void => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const next = stepped(size, from, event.key);
    const isActivation = event.key === 'Enter' || event.key === ' ';
    if (next || isActivation) event.preventDefault();
    if (isActivation && !event.repeat) input?.activate(from, false);
    if (!next) return;
    grid.current?.querySelectorAll<HTMLElement>('[role=gridcell]')[cellAt(size, next)]?.focus();
    input?.point?.(next);
  };

  const renderCell = (cell: Cell): JSX.Element => {
    const position = positionOf(size, cell);
    const { state, mark, figure, accent } = labelOf(cell);
    const isTabStop = cell === Math.min(tabStop.value, size * size - 1);
    return (
      <div
        key={cell}
        role="gridcell"
        aria-label={words.value.cell(position, state)}
        data-cell={cell}
        data-mark={mark}
        data-figure={figure}
        data-accent={accent}
        tabIndex={isTabStop ? 0 : -1}
        data-first-focus={(input && isTabStop) || undefined}
        onPointerDown={(event) => press(event, position)}
        onPointerMove={(event) => hover(event, position)}
        onClick={(event) => isPointerless(event) && input?.activate(position, false)}
        onContextMenu={(event) => onContextMenu(event, position)}
        onKeyDown={(event) => onKey(event, position)}
        onFocus={(event) => {
          tabStop.value = cell;
          if (event.currentTarget.matches(':focus-visible')) input?.point?.(position);
        }}
      />
    );
  };

  return (
    <div
      ref={grid}
      class={input ? 'grid is-live' : 'grid'}
      role="grid"
      aria-label={label}
      data-frame={frame}
      onFocusOut={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget as Node | null) || input?.point?.(null)
      }
      onPointerLeave={(event) => hover(event, null)}
    >
      {range(size).map((row) => (
        <div key={row} role="row">
          {range(size).map((col) => renderCell(row * size + col))}
        </div>
      ))}
    </div>
  );
}
