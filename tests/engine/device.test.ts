import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dropRow, LED_RULES, memoryOf, powerOn, press, viewOfDevice } from '../../src/engine/device.ts';
import { allLayouts } from '../../src/engine/layouts.ts';
import { newLedGame, recordAfter, replayLed } from '../../src/engine/led-record.ts';
import { hiddenBy } from '../support/boards.ts';

const FLEET = [[0, 1], [3, 8], [15], [24]];
const ALL_HITS = '11 12 14 24 41 55';

function after(presses, limit = 19) {
  const buttons = [...presses.replaceAll(' ', '')].map(Number);
  return buttons.reduce((device, button) => press(device, button).value.device, powerOn(FLEET, limit));
}
const seen = (presses, limit) => viewOfDevice(after(presses, limit));

test('the first press is remembered, and can be dropped for free', () => {
  expect(seen('3')).toMatchObject({ row: 3, attemptsLeft: 19 });
  expect(dropRow(after('3'))).toEqual(after(''));
});

test('a repeated shot costs an attempt, and a repeated hit counts once', () => {
  expect(seen('33 33')).toMatchObject({ attemptsLeft: 17, cellsLeft: 6 });
  expect(seen('11 11')).toMatchObject({ attemptsLeft: 17, cellsLeft: 5 });
});

test('a win on the last attempt is a win', () => {
  expect(seen(ALL_HITS, 6)).toMatchObject({
    outcome: 'victory',
    statusLed: 'blue',
    attemptsLeft: 0,
    missed: [],
  });
});

test('the loss comes exactly when the attempts run out, and then no button works', () => {
  expect(seen('11 12 14 24 41 5', 6)).toMatchObject({ outcome: null, statusLed: 'off' });
  const lost = after('11 12 14 24 41 54', 6);
  expect(viewOfDevice(lost)).toMatchObject({ outcome: 'defeat', statusLed: 'red', missed: [[24]] });
  expect(press(lost, 1).refusal).toBe('game-over');
});

test('memory holds 0, 1 and 2, but shows no 1 and no untried 0 before the end', () => {
  expect(memoryOf(after('11 13')).slice(0, 5)).toEqual([2, 1, 0, 1, 0]);
  expect(seen('11 13').memory.slice(0, 5)).toEqual([2, null, 0, null, null]);
  expect(seen('11 13 13 13 13 13', 6).memory.slice(0, 5)).toEqual([2, 1, 0, 1, 0]);
});

test('a seed gives one legal layout, at any limit and for ever', () => {
  const key = (layout) => layout.map(String).sort().join('|');
  const legal = new Set(allLayouts(LED_RULES).map(key));
  for (let seed = 0; seed < 3000; seed++) {
    const { fleet } = newLedGame('test', `${seed}`, 19);
    expect(legal.has(key(fleet))).toBe(true);
    expect(newLedGame('test', `${seed}`, 6).fleet).toEqual(fleet);
  }
  expect(hiddenBy('a', LED_RULES)).toEqual([['5 4', '5 5'], ['3 4', '3 5'], ['1 4'], ['1 2']]);
});

test('any presses light exactly the cells fired at, never say sunk, and replay from the record', () => {
  const presses = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 10, maxLength: 50 });
  const property = fc.property(fc.uuid(), presses, (seed, buttons) => {
    const record = newLedGame('test', seed, 25);
    let device = powerOn(record.fleet, 25);
    for (const button of buttons) device = press(device, button).value?.device ?? device;
    const { leds, chart } = viewOfDevice(device);
    const fired = chart.answers.map((_, shot) => (buttons[shot * 2] - 1) * 5 + buttons[shot * 2 + 1] - 1);
    const lit = (cell) => (record.fleet.flat().includes(cell) ? 'red' : 'blue');
    expect(leds).toEqual(leds.map((_, cell) => (fired.includes(cell) ? lit(cell) : 'off')));
    expect(JSON.stringify([chart.marks, chart.answers])).not.toMatch(/sunk|clear/);
    expect(replayLed(recordAfter(record, device)).value).toEqual(device);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
