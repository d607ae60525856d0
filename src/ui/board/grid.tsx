import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Cell, cellAt, isOnBoard, type Position, positionOf, range } from '../../engine/sea/cells.ts';
import { words } from '../../i18n/words.ts';
import type { FrameName } from '../../play/scene-request.ts';
import { usePreferences } from '../context.ts';
import type { Face } from './faces.ts';
import { follow, isPointerless, isSamePosition, positionUnder } from './pointer.ts';

/** What a grid does with input. A grid without this can still be read cell by cell. */
export interface GridInput {
  /** `asksTwice` is for a tap that may have missed its cell: a shot should then be aimed first. */
  readonly activate: (position: Position, asksTwice: boolean) => void;
  /** The cell being pointed at or focused, or null when there is none. */
  readonly point?: (position: Position | null) => void;
  /** Lets a press that leaves its cell become a drag, by returning what then follows it. */
  readonly startDrag?: (from: Position) => Drag | null;
}

export interface Drag {
  readonly move: (position: Position) => void;
  readonly drop: () => void;
  readonly cancel: () => void;
}

interface Props {
  readonly label: string;
  readonly frame?: FrameName;
  readonly size: number;
  readonly faceOf: (cell: Cell) => Face;
  readonly input?: GridInput | undefined;
}

/** A cell smaller than this is too easily missed by a finger. */
const FINGER_PX = 36;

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

/** Transparent labelled cells over a drawn board: the one interface for mouse, touch, keys and screen readers. */
export function Grid({ label, frame, size, faceOf, input }: Props): JSX.Element {
  const { settings } = usePreferences();
  const grid = useRef<HTMLDivElement>(null);
  const tabStop = useSignal<Cell>(0);
  const hovered = useRef<Position | null>(null);
  const under = (event: MouseEvent): Position => positionUnder(grid.current ?? document.body, size, event);

  const press = (event: PointerEvent, from: Position): void => {
    if (!input) return;
    const isTouch = event.pointerType !== 'mouse';
    const isCramped = isTouch && (grid.current?.clientWidth ?? 0) / size < FINGER_PX;
    let drag: Drag | null = null;
    const lift = (): void => {
      if (isTouch) input.point?.(null);
    };
    input.point?.(from);
    follow(event, {
      move: (moved) => {
        const position = under(moved);
        if (!drag && !isSamePosition(position, from)) drag = input.startDrag?.(from) ?? null;
        if (drag) drag.move(position);
        else input.point?.(isOnBoard(size, position) ? position : null);
      },
      release: (released) => {
        if (drag) return drag.drop();
        lift();
        if (isSamePosition(under(released), from))
          input.activate(from, isCramped || settings.peek().confirmTaps);
      },
      cancel: () => (drag ? drag.cancel() : lift()),
    });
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
    const { state, mark, figure, accent } = faceOf(cell);
    const isTabStop = cell === Math.min(tabStop.value, size * size - 1);
    return (
      <div
        key={cell}
        role="gridcell"
        aria-label={words.value.cell(position, state)}
        data-mark={mark}
        data-figure={figure}
        data-accent={accent}
        tabIndex={isTabStop ? 0 : -1}
        data-first-focus={(input && isTabStop) || undefined}
        onPointerDown={(event) => press(event, position)}
        onPointerMove={(event) => hover(event, position)}
        onClick={(event) => isPointerless(event) && input?.activate(position, false)}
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
