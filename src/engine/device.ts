import { cellAt } from './cells.ts';
import { type Answer, type Chart, fleetCellCount, hitCount, isFleetSunk } from './chart.ts';
import { accept, type Result, refuse } from './result.ts';
import type { Rules } from './rules.ts';
import type { Fleet } from './ships.ts';
import type { Outcome } from './view.ts';
import { hide, shoot, type Waters } from './waters.ts';

export const LED_RULES: Rules = { size: 5, fleet: [2, 2, 1, 1], shipsMayTouch: false, hidesSinkings: true };

/** 19 is the smallest limit with which perfect play wins every layout. */
export const LED_LIMITS = { easy: 22, normal: 19, hard: 16 } as const;
export const LED_LIMIT_RANGE = { min: 6, max: 25 } as const;

/** The microcontroller toy. */
export interface Device {
  readonly waters: Waters;
  readonly limit: number;
  /** The first press of a pair, waiting for the second. */
  readonly row: number | null;
}

export type Light = 'off' | 'red' | 'blue';

/** What the toy shows: its 26 LEDs, and what could be read from it without giving a submarine away. */
export interface DeviceView {
  readonly leds: readonly Light[];
  readonly statusLed: Light;
  /** Null for a cell that has not been tried, until the game is over. */
  readonly memory: readonly (0 | 1 | 2 | null)[];
  readonly row: number | null;
  readonly limit: number;
  readonly attemptsLeft: number;
  readonly cellsLeft: number;
  readonly chart: Chart;
  readonly outcome: Outcome | null;
  /** The submarines that were not wholly found, once the game is lost. */
  readonly missed: Fleet;
}

export function powerOn(fleet: Fleet, limit: number): Device {
  return { waters: hide(LED_RULES, fleet), limit, row: null };
}

function attemptsLeft({ waters, limit }: Device): number {
  return limit - waters.chart.answers.length;
}

function outcomeOf(device: Device): Outcome | null {
  if (isFleetSunk(device.waters.chart)) return 'victory';
  return attemptsLeft(device) === 0 ? 'defeat' : null;
}

/** The one transition of the toy: a press of button 1 to 5. Unlike a duel, it accepts a repeated shot. */
export function press(
  device: Device,
  button: number,
): Result<{ device: Device; answer: Answer | null }, 'game-over' | 'off-board'> {
  if (outcomeOf(device)) return refuse('game-over');
  if (!Number.isInteger(button) || button < 1 || button > LED_RULES.size) return refuse('off-board');
  if (device.row === null) return accept({ device: { ...device, row: button }, answer: null });
  const { waters, answer } = shoot(device.waters, cellAt(LED_RULES.size, { row: device.row, col: button }));
  return accept({ device: { ...device, waters, row: null }, answer });
}

export function dropRow(device: Device): Device {
  return { ...device, row: null };
}

/** 0 for water, 1 for a submarine's cell, 2 for one already hit. */
export function memoryOf({ waters: { fleet, chart } }: Device): (0 | 1 | 2)[] {
  const submarines = fleet.flat();
  return chart.marks.map((mark, cell) => (mark === 'hit' ? 2 : submarines.includes(cell) ? 1 : 0));
}

export function lightsOf({ marks }: Chart): Light[] {
  return marks.map((mark) => (mark === 'hit' ? 'red' : mark === 'water' ? 'blue' : 'off'));
}

export function viewOfDevice(device: Device): DeviceView {
  const { chart, fleet } = device.waters;
  const outcome = outcomeOf(device);
  const leds = lightsOf(chart);
  return {
    leds,
    statusLed: outcome === null ? 'off' : outcome === 'victory' ? 'blue' : 'red',
    memory: memoryOf(device).map((value, cell) => (outcome || leds[cell] !== 'off' ? value : null)),
    row: device.row,
    limit: device.limit,
    attemptsLeft: attemptsLeft(device),
    cellsLeft: fleetCellCount(LED_RULES) - hitCount(chart),
    chart,
    outcome,
    missed: outcome ? fleet.filter((ship) => ship.some((cell) => leds[cell] === 'off')) : [],
  };
}
