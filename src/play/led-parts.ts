import type { Rect } from './scene-request.ts';

/** Where the parts that can be touched lie on the circuit board, in its own units. Page and canvas share it. */
export const PCB = { width: 320, height: 376 } as const;
export const LED_PITCH = 36;
export const MATRIX: Rect = { x: 84, y: 48, width: LED_PITCH * 5, height: LED_PITCH * 5 };

/** Wide enough to be 44 px on the smallest screen. */
const BUTTON_PITCH = 54;

function square(x: number, y: number, side: number): Rect {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

export const BUTTONS: readonly Rect[] = [-2, -1, 0, 1, 2].map((step) =>
  square(160 + step * BUTTON_PITCH, 347, BUTTON_PITCH),
);
export const RESET: Rect = square(291, 84, BUTTON_PITCH);
export const STATUS_LED: Rect = square(174, 20, 32);
