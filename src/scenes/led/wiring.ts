import { range } from '../../engine/board/cells.ts';
import { BUTTONS, LED_PITCH, MATRIX, RESET, STATUS_LED } from '../../game/board/led-part-positions.ts';
import { centreOf, type Point } from '../views/geometry.ts';

/** A route on the circuit, in PCB units. The copper and the Inside view's currents are drawn from the same paths. */
export type Path = readonly (readonly [number, number])[];

export interface Resistor extends Point {
  readonly ohms: number;
  readonly vertical: boolean;
}

/** A trace from a pin of the microcontroller, through one resistor, to the part that it drives. */
interface Trace {
  readonly resistor: Resistor;
  readonly path: Path;
}

export const CHIP = { x: 174, y: 293, pinsASide: 20, pinPitch: 9, pinReach: 15 } as const;
/** The distance from the centre of a resistor to each of its pads. */
export const LEAD = 12.5;

export const pinX = (pin: number): number => CHIP.x + (pin - (CHIP.pinsASide - 1) / 2) * CHIP.pinPitch;
const TOP_PINS = CHIP.y - CHIP.pinReach;
const BOTTOM_PINS = CHIP.y + CHIP.pinReach;

export function ledAt(row: number, col: number): Point {
  return { x: MATRIX.x + (col - 0.5) * LED_PITCH, y: MATRIX.y + (row - 0.5) * LED_PITCH };
}

/** Each row's common cathodes go to a transistor's collector, and its base through 2.2 kΩ to a pin. */
export const ROWS = range(5).map((index) => {
  const { y } = ledAt(index + 1, 1);
  const [bus, under] = [9 + index * 3.4, 301 - index * 3.4];
  const transistor = { x: 58, y: y + 3 };
  const base: Trace = {
    resistor: { x: 36, y: y + 10, ohms: 2200, vertical: false },
    path: [
      [pinX(4 - index), TOP_PINS],
      [pinX(4 - index), under],
      [bus, under],
      [bus, y + 10],
      [58, y + 10],
      [58, y + 3],
    ],
  };
  const cathodes: Path = [
    [ledAt(1, 5).x, y],
    [58, y],
  ];
  const ground: Path = [
    [58, y + 3],
    [58, y - 12],
  ];
  return { transistor, base, cathodes, ground };
});

/** Each column has two anode lines, red and blue, each through 220 Ω. */
export const COLUMNS = range(5).map((index) => {
  const trace = (side: 0 | 1): Trace => {
    const order = index * 2 + side;
    const x = ledAt(1, index + 1).x + (side - 0.5) * (LED_PITCH / 2);
    const jog = 260.5 + Math.abs(order - 4.5) * 2.9;
    const pin = pinX(5 + order);
    return {
      resistor: { x, y: 243, ohms: 220, vertical: true },
      path: [
        [pin, TOP_PINS],
        [pin, jog],
        [x, jog],
        [x, ledAt(1, 1).y],
      ],
    };
  };
  return { red: trace(0), blue: trace(1) };
});

function statusTrace(side: 0 | 1): Trace {
  const led = centreOf(STATUS_LED);
  const [y, bus, under, pin] = [led.y + 6 - side * 12, 309.5 + side * 3.4, 293 + side * 3.4, pinX(17 - side)];
  return {
    resistor: { x: 224, y, ohms: 220, vertical: false },
    path: [
      [pin, TOP_PINS],
      [pin, under],
      [bus, under],
      [bus, y + 24 + side * 8],
      [284 + side * 3, y],
      [led.x, y],
    ],
  };
}

export const STATUS_TRACES = { red: statusTrace(0), blue: statusTrace(1) };

const reset = centreOf(RESET);
const RESET_TRACE: Trace = {
  resistor: { x: reset.x, y: 132, ohms: 220, vertical: true },
  path: [
    [pinX(18), TOP_PINS],
    [pinX(18), 286],
    [reset.x, 286],
    [reset.x, reset.y],
  ],
};

export const BUTTON_PATHS: readonly Path[] = BUTTONS.map(centreOf).map(({ x, y }, index) => {
  const pin = pinX(2 + index * 3);
  return [
    [pin, BOTTOM_PINS],
    [pin, 316 + (index % 2) * 3.4],
    [x + 9, 316 + (index % 2) * 3.4],
    [x + 9, y],
  ];
});

export const SUPPLY_PATH: Path = [
  [pinX(19), BOTTOM_PINS],
  [290, BOTTOM_PINS],
];

/** Each path ends in a via to the ground plane. */
export const GROUND_PATHS: readonly Path[] = [
  ...ROWS.map(({ ground }) => ground),
  ...BUTTONS.map(centreOf).map(
    ({ x, y }): Path => [
      [x - 9, y],
      [x - 9, y + 22],
      [x - 20, y + 22],
    ],
  ),
  [
    [reset.x, reset.y],
    [reset.x - 19, reset.y],
  ],
  [
    [centreOf(STATUS_LED).x, centreOf(STATUS_LED).y],
    [centreOf(STATUS_LED).x - 21, centreOf(STATUS_LED).y],
  ],
  [
    [pinX(0), BOTTOM_PINS],
    [pinX(0) - 14, BOTTOM_PINS],
  ],
];

export const TRACES: readonly Trace[] = [
  ...COLUMNS.flatMap(({ red, blue }) => [red, blue]),
  STATUS_TRACES.red,
  STATUS_TRACES.blue,
  RESET_TRACE,
  ...ROWS.map(({ base }) => base),
];
