import { type Cell, positionOf } from './cells.ts';
import { type Device, LED_RULES, powerOn, press } from './device.ts';
import { drawFleet } from './layouts.ts';
import { randomFor } from './random.ts';
import { accept, type Result } from './result.ts';
import type { Fleet } from './ships.ts';

/** All that is needed to replay a game on the toy, press for press. */
export interface LedRecord {
  readonly kind: 'led';
  readonly id: string;
  readonly limit: number;
  readonly fleet: Fleet;
  readonly shots: readonly Cell[];
  readonly row: number | null;
  readonly hints: readonly number[];
  /** The attempts to beat, if the layout came from a friend. */
  readonly par?: number;
}

export function newLedGame(id: string, seed: string, limit: number): LedRecord {
  return {
    kind: 'led',
    id,
    limit,
    fleet: drawFleet(LED_RULES, randomFor(seed, 'fleet')),
    shots: [],
    row: null,
    hints: [],
  };
}

export function recordAfter(record: LedRecord, { waters, row }: Device): LedRecord {
  return { ...record, shots: waters.chart.answers.map(({ cell }) => cell), row };
}

export function replayLed({
  fleet,
  limit,
  shots,
  row,
}: LedRecord): Result<Device, 'game-over' | 'off-board'> {
  const buttons = shots
    .map((cell) => positionOf(LED_RULES.size, cell))
    .flatMap((shot) => [shot.row, shot.col]);
  let device = powerOn(fleet, limit);
  for (const button of row === null ? buttons : [...buttons, row]) {
    const pressed = press(device, button);
    if (!pressed.ok) return pressed;
    device = pressed.value.device;
  }
  return accept(device);
}
