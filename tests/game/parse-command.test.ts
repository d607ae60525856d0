import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOnBoard } from '../../src/engine/board/cells.ts';
import { parseCommand } from '../../src/game/commands/parse-command.ts';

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
  expect(parseCommand(typed, 7).value).toEqual({ type: 'cell', position: { row: 3, col: 5 } });
});

test.each([
  ['3 5 v', true],
  ['35V', true],
  ['3,5,h', false],
  ['(3 5) Vertical', true],
])('%j has a direction', (typed, vertical) => {
  expect(parseCommand(typed, 7).value).toEqual({ type: 'cell', position: { row: 3, col: 5 }, vertical });
});

test.each([
  ['10 10', 10, 10],
  ['1010', 10, 10],
  ['110', 1, 10],
  ['101', 10, 1],
])('%j is a cell of 10×10', (typed, row, col) => {
  expect(parseCommand(typed, 10).value.position).toEqual({ row, col });
});

test.each([
  ['0 0', 'off-board'],
  ['8 1', 'off-board'],
  ['81', 'off-board'],
  ['-3 5', 'off-board'],
  ['3', 'half-a-cell'],
  ['abc', 'not-understood'],
  ['B5', 'letters-are-off'],
  ['5 b', 'letters-are-off'],
  ['K5', 'not-understood'],
  ['mark', 'mark-where'],
  ['mark 9 9', 'off-board'],
  ['market', 'not-understood'],
  ['3 5 7', 'not-understood'],
  ['357', 'not-understood'],
  ['  ', 'empty'],
  ['3'.repeat(10_000), 'too-long'],
])('%j is refused', (typed, code) => {
  expect(parseCommand(typed, 7).refusal.code).toBe(code);
});

test.each([
  [' RANDOM ', 'random'],
  ['Start!', 'start'],
  ['"help"', 'help'],
])('%j is a command', (typed, type) => {
  expect(parseCommand(typed, 7).value).toEqual({ type });
});

test.each(['B5', 'b 5', '5B', '5 b', '(B, 5)', 'b-5', 'Ｂ５', 'B05', '2 5', '25'])(
  'with lettered rows, %j is row 2, column 5',
  (typed) => {
    expect(parseCommand(typed, 7, true).value).toEqual({ type: 'cell', position: { row: 2, col: 5 } });
  },
);

test.each([
  ['f5', { row: 6, col: 5 }],
  ['5h', { row: 8, col: 5 }],
  ['c10', { row: 3, col: 10 }],
  ['10C', { row: 3, col: 10 }],
  ['h5 v', { row: 8, col: 5 }],
  ['35h', { row: 3, col: 5 }],
])('%j is one cell, though its letter is also a label or a direction', (typed, position) => {
  expect(parseCommand(typed, 10, true).value.position).toEqual(position);
});

test.each(['H1', 'A8', 'a0', 'f11'])('with lettered rows, %j is off the board', (typed) => {
  expect(parseCommand(typed, 7, true).refusal.code).toBe('off-lettered-board');
});

test.each(['mark 3 5', 'MARK 35', 'mark(3,5)', 'mark: c5'])('%j marks a cell', (typed) => {
  expect(parseCommand(typed, 7, true).value).toEqual({ type: 'mark', position: { row: 3, col: 5 } });
});

test.each([
  [
    ['radar 3 5', 'RADAR 35', ' radar (3, 5) ', 'radar: c5', 'radar-3-5', 'radar - 3 5'],
    { type: 'radar', cell: 18 },
  ],
  [['barrage 3 5', 'Barrage 3,5', 'barrage35'], { type: 'barrage', cell: 18 }],
  [
    [
      'torpedo row 3',
      'Torpedo  ROW 3.',
      'torpedo r3',
      'torpedo at row 3',
      'torpedo row-3',
      'torpedo row c',
      'torpedo fila 3',
      'torpedo rândul 3',
    ],
    { type: 'torpedo', axis: 'row', line: 3 },
  ],
  [
    ['torpedo column 5', 'torpedo col 5', 'torpedo, column: 5', 'torpedo columna 5', 'torpedo coloana ５'],
    { type: 'torpedo', axis: 'col', line: 5 },
  ],
])('%j use one weapon', (lines, use) => {
  expect(lines.map((typed) => parseCommand(typed, 7, true).value)).toEqual(
    lines.map(() => ({ type: 'use', use })),
  );
});

test.each([
  ['torpedo 3', 'torpedo-where'],
  ['torpedo 3 5', 'torpedo-where'],
  ['torpedo row 8', 'no-such-line'],
  ['torpedo column 0', 'no-such-line'],
  ['torpedo row -3', 'no-such-line'],
  ['radar 8 1', 'off-board'],
  ['radar -3 5', 'off-board'],
  ['mark at -3 5', 'off-board'],
  ['barrage 3', 'half-a-cell'],
])('the weapon in %j is refused', (typed, code) => {
  expect(parseCommand(typed, 7).refusal?.code).toBe(code);
});

test('nothing typed gives a cell off the board', () => {
  const keys = fc.string({ unit: fc.constantFrom(...'0123456789 ,.-(hvc'), maxLength: 6 });
  const isSafe = (typed) => isOnBoard(7, parseCommand(typed, 7, true).value?.position ?? { row: 1, col: 1 });
  fc.assert(fc.property(keys, isSafe), { seed: 1, numRuns: 5000 });
});
