import { isOnBoard, type Position } from '../../engine/board/cells.ts';
import { timer } from '../../platform/timer.ts';
import { followPointer } from '../../ui/pointer-tracking.ts';

/** A grid's input handlers. A grid without them can still be read cell by cell. */
export interface GridInput {
  /** `aimsFirst` is set for a tap that may have missed its cell, so the shot needs a second tap. */
  readonly activate: (position: Position, aimsFirst: boolean) => void;
  /** A long press or a right click. */
  readonly mark?: (position: Position) => void;
  /** The cell being pointed at or focused, or null when there is none. */
  readonly point?: (position: Position | null) => void;
  /** Called when a press leaves its cell. Returning a `Drag` turns the press into a drag. */
  readonly startDrag?: (from: Position) => Drag | null;
}

export interface Drag {
  readonly move: (position: Position) => void;
  readonly drop: () => void;
  readonly cancel: () => void;
}

interface PressedGrid {
  readonly element: Element;
  readonly size: number;
  readonly input: GridInput;
  readonly confirmsTaps: boolean;
}

/** A cell smaller than this is too easily missed by a finger. */
const FINGER_PX = 36;
const LONG_PRESS_MS = 500;

/** The position under a pointer, which may be off the board. */
export function positionUnder(grid: Element, size: number, { clientX, clientY }: MouseEvent): Position {
  const { x, y, width, height } = grid.getBoundingClientRect();
  return {
    row: Math.floor(((clientY - y) / height) * size) + 1,
    col: Math.floor(((clientX - x) / width) * size) + 1,
  };
}

export function isSamePosition(a: Position, b: Position): boolean {
  return a.row === b.row && a.col === b.col;
}

/** Tracks one pointer on a grid, and decides whether it is a tap, a long press, a drag or nothing. */
export class Press {
  isDown = true;
  private drag: Drag | null = null;
  private hasLeftCell = false;
  private hasMarked = false;
  private readonly isTouch: boolean;

  constructor(
    event: PointerEvent,
    private readonly from: Position,
    private readonly grid: PressedGrid,
  ) {
    this.isTouch = event.pointerType !== 'mouse';
    grid.input.point?.(from);
    // On a busy page the finger may have lifted long ago. Waiting for a frame lets that event arrive first.
    timer(LONG_PRESS_MS, () => requestAnimationFrame(() => this.isDown && !this.hasLeftCell && this.mark()));
    followPointer(event, {
      move: (moved) => this.move(positionUnder(grid.element, grid.size, moved)),
      release: (released) => this.release(positionUnder(grid.element, grid.size, released)),
      cancel: () => this.cancel(),
    });
  }

  /** Some browsers report a long press as a right click as well, so only the first call counts. */
  mark(): void {
    const { mark } = this.grid.input;
    if (this.hasMarked || !mark) return;
    this.hasMarked = true;
    mark(this.from);
  }

  private move(position: Position): void {
    const { input, size } = this.grid;
    this.hasLeftCell ||= !isSamePosition(position, this.from);
    if (this.hasLeftCell) this.drag ??= input.startDrag?.(this.from) ?? null;
    if (this.drag) this.drag.move(position);
    else input.point?.(isOnBoard(size, position) ? position : null);
  }

  private release(position: Position): void {
    const { element, size, input, confirmsTaps } = this.grid;
    this.endPress();
    const isTooSmall = this.isTouch && element.clientWidth / size < FINGER_PX;
    if (this.drag) this.drag.drop();
    else if (!this.hasMarked && isSamePosition(position, this.from))
      input.activate(this.from, isTooSmall || confirmsTaps);
  }

  private cancel(): void {
    this.endPress();
    this.drag?.cancel();
  }

  private endPress(): void {
    this.isDown = false;
    if (this.isTouch && !this.drag) this.grid.input.point?.(null);
  }
}
