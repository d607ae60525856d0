import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ALL_COMMANDS } from '../../src/game/commands/command-table.ts';
import { KeyRouter } from '../../src/game/commands/key-router.ts';
import { normaliseKey } from '../../src/game/commands/keyboard-layouts.ts';
import { timer } from '../support/timer.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** The result of keys pressed over a board, `gap` ms apart. Once the command box is open, it gets all keys. */
function type(activity, keys, gap = 150, isOverBoard = true, namesRow = undefined) {
  const done = [];
  let line = '';
  const keyRouter = new KeyRouter({
    activity,
    timer,
    namesRow,
    run: (command) => done.push(command),
    openBox: (text) => {
      line = text;
    },
    pressButton: activity === 'led' ? (button) => done.push(button) : undefined,
  });
  for (const key of keys) {
    if (line) line += key;
    else if (!keyRouter.press(key, isOverBoard)) done.push(`board: ${key}`);
    vi.advanceTimersByTime(gap);
  }
  vi.runAllTimers();
  return line ? [...done, `box: ${line}`] : done;
}

test.each(['placement', 'battle', 'led'])('during %s, every word goes whole to the box', (activity) => {
  for (const word of ALL_COMMANDS.flatMap(({ words }) => words).filter((each) => /^[a-z]/.test(each))) {
    expect(type(activity, word)).toEqual([`box: ${word}`]);
    expect(type(activity, word.toUpperCase())).toEqual([`box: ${word.toUpperCase()}`]);
  }
});

test.each([
  ['battle', ['h'], ['hint']],
  ['battle', ['H', 'Enter'], ['hint']],
  ['battle', ['h', 'ArrowDown', 'Enter'], ['hint', 'board: ArrowDown', 'board: Enter']],
  ['battle', [...'(3 5)'], ['box: (3 5)']],
  ['battle', [' '], ['board:  ']],
  ['placement', ['r', 'r', 'Enter'], ['rotate', 'rotate', 'board: Enter']],
  ['led', [...'3, 5.', 'Enter'], [3, 5]],
  ['led', [...'100'], [1, 'cancel', 'box: 100']],
  ['led', [...'3 7'], [3, 'cancel', 'box: 37']],
  ['led', [...'35h'], [3, 5, 'hint']],
])('during %s, %j gives %j', (activity, keys, done) => {
  expect(type(activity, keys)).toEqual(done);
});

test('a slow typist’s word arrives whole too, and takes no hint at half a second a key', () => {
  expect(type('battle', 'help', 500)).toEqual(['box: help']);
  expect(type('placement', 'random', 1000)).toEqual(['rotate', 'box: random']);
});

test('where H names a row, a slow H5 is a cell and takes no hint', () => {
  expect(type('battle', 'h5', 2000, true, (key) => key === 'h')).toEqual(['box: h5']);
});

test('away from the board, no letter is a shortcut', () => {
  expect(type('battle', 'h', 150, false)).toEqual(['box: h']);
});

test.each([
  ['é', 'Digit2', false, '2'],
  ['Dead', 'Digit6', false, '6'],
  ['(', 'Digit9', true, '('],
  ['(', 'Digit9', false, '('],
  ['?', 'Digit9', true, '?'],
  ['٦', 'Digit6', false, '6'],
  ['५', 'Numpad5', false, '5'],
  ['End', 'Numpad1', false, 'End'],
  ['η', 'KeyH', false, 'h'],
  ['h', 'KeyJ', false, 'h'],
  ['ă', 'KeyA', false, 'ă'],
])('%s on %s, Shift %s, means %s', (key, code, shiftKey, meaning) => {
  expect(normaliseKey({ key, code, shiftKey })).toBe(meaning);
});
