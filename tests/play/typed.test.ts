import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOnBoard } from '../../src/engine/sea/cells.ts';
import { parseTyped } from '../../src/play/typed.ts';

test.each([
  '3 5',
  '3,5',
  ' 3  5 ',
  '35',
  '3, 5',
  '(3, 5)',
  '[3;5]',
  '3.5',
  '3-5',
  '3/5',
  '3x5',
  '3\t5',
  '3\u00a05',
  '３５',
  '٣ ٥',
  '۳،۵',
  '३५',
  '03 05',
  '3 5.',
  'R3C5',
  'row 3, column 5',
  'rândul 3 coloana 5',
  '\ufeff3 5',
])('%j is row 3, column 5', (typed) => {
  expect(parseTyped(typed, 7).value).toEqual({ type: 'cell', position: { row: 3, col: 5 } });
});

test.each([
  ['3 5 v', true],
  ['35V', true],
  ['3,5,h', false],
  ['(3 5) Vertical', true],
])('%j has a direction', (typed, vertical) => {
  expect(parseTyped(typed, 7).value).toEqual({ type: 'cell', position: { row: 3, col: 5 }, vertical });
});

test.each([
  ['10 10', 10, 10],
  ['1010', 10, 10],
  ['110', 1, 10],
  ['101', 10, 1],
])('%j is a cell of 10×10', (typed, row, col) => {
  expect(parseTyped(typed, 10).value.position).toEqual({ row, col });
});

test.each([
  ['0 0', 'off-board'],
  ['8 1', 'off-board'],
  ['81', 'off-board'],
  ['-3 5', 'off-board'],
  ['3', 'half-a-cell'],
  ['abc', 'not-understood'],
  ['B5', 'not-understood'],
  ['3 5 7', 'not-understood'],
  ['357', 'not-understood'],
  ['  ', 'empty'],
  ['3'.repeat(10_000), 'too-long'],
])('%j is refused', (typed, code) => {
  expect(parseTyped(typed, 7).refusal.code).toBe(code);
});

test.each([
  [' RANDOM ', 'random'],
  ['Start!', 'start'],
  ['"help"', 'help'],
])('%j is a command', (typed, type) => {
  expect(parseTyped(typed, 7).value).toEqual({ type });
});

test('nothing typed gives a cell off the board', () => {
  const keys = fc.string({ unit: fc.constantFrom(...'0123456789 ,.-(hvc'), maxLength: 6 });
  const isSafe = (typed) => isOnBoard(7, parseTyped(typed, 7).value?.position ?? { row: 1, col: 1 });
  fc.assert(fc.property(keys, isSafe), { seed: 1, numRuns: 5000 });
});
