import type { LedBoardView } from '../../engine/led/led-board.ts';
import { required } from '../../engine/result.ts';
import { COLUMNS, type Path, ROWS, STATUS_TRACES } from './wiring.ts';

export interface Current {
  readonly name: string;
  /** `red` and `blue` currents light an LED. A `drive` current switches a transistor on. */
  readonly kind: 'red' | 'blue' | 'drive';
  readonly path: Path;
}

/** Every current that flows while the microcontroller has one row switched on. */
export function currentsFor(
  { leds, statusLed }: Pick<LedBoardView, 'leds' | 'statusLed'>,
  row: number,
): Current[] {
  const { base, cathodes, ground } = required(ROWS[row - 1], 'row');
  const collector = required(cathodes.at(-1), 'collector');
  const currents: Current[] = [{ name: `base ${row}`, kind: 'drive', path: base.path }];
  COLUMNS.forEach((lines, index) => {
    const light = leds[(row - 1) * COLUMNS.length + index];
    if (light !== 'red' && light !== 'blue') return;
    const { path, resistor } = lines[light];
    // Up the column to the LED, along the row to the transistor, and through it to ground.
    const through: Path = [...path.slice(0, -1), [resistor.x, collector[1]], collector, ...ground.slice(-1)];
    currents.push({ name: `led ${row} ${index + 1}`, kind: light, path: through });
  });
  if (statusLed !== 'off')
    currents.push({ name: 'status', kind: statusLed, path: STATUS_TRACES[statusLed].path });
  return currents;
}
