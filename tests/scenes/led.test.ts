import { expect, test } from 'vitest';
import { currentsFor } from '../../src/scenes/led/currents.ts';
import { bandsOf } from '../../src/scenes/led/resistor-bands.ts';
import { BUTTON_PATHS, ROWS, TRACES } from '../../src/scenes/led/wiring.ts';

test('the board carries 13 resistors of 220 Ω, 5 of 2.2 kΩ and 5 transistors', () => {
  const count = (ohms) => TRACES.filter(({ resistor }) => resistor.ohms === ohms).length;
  expect([count(220), count(2200), TRACES.length, ROWS.length]).toEqual([13, 5, 18, 5]);
});

test('resistors carry their true bands', () => {
  expect(bandsOf(220)).toEqual(['red', 'red', 'brown', 'gold']);
  expect(bandsOf(2200)).toEqual(['red', 'red', 'red', 'gold']);
});

test('every trace has a pin of its own, and runs through its resistor', () => {
  const pins = [...TRACES.map(({ path }) => path), ...BUTTON_PATHS].map(([start]) => String(start));
  expect(new Set(pins).size).toBe(23);
  for (const { path, resistor } of TRACES) {
    const isOn = ([ax, ay], [bx, by]) =>
      (ax - resistor.x) * (bx - resistor.x) <= 0 && (ay - resistor.y) * (by - resistor.y) <= 0;
    expect(path.slice(1).some((end, index) => isOn(path[index], end))).toBe(true);
  }
});

test('current flows only through the lit LEDs of the row being scanned', () => {
  const leds = Array(25).fill('off').with(5, 'red').with(8, 'blue').with(12, 'red');
  const flowing = (row) =>
    currentsFor({ leds, statusLed: 'off' }, row).map(({ name, kind }) => `${name} ${kind}`);
  expect(flowing(1)).toEqual(['base 1 drive']);
  expect(flowing(2)).toEqual(['base 2 drive', 'led 2 1 red', 'led 2 4 blue']);
});
