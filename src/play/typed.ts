import { accept, type Result, refuse } from '../engine/result.ts';
import { isOnBoard, type Position, range, rowOfLetter } from '../engine/sea/cells.ts';
import { ALL_COMMANDS, type CellIntent, type Intent } from './intents.ts';
import { withPlainDigits } from './keys.ts';
import type { Refusal } from './refusal.ts';

const MAX_TYPED_LENGTH = 60;

const WRAPPING = /^[\s()[\]{}<>"'`“”‘’«»]+|[\s()[\]{}<>"'`“”‘’«».,;!]+$/g;
const SEPARATOR = String.raw`[\s,;،؛٫、。.:/\\|_x×*+#()[\]\-–—]`;
const ROW_LABEL = String.raw`(?:(?:r|row|f|fila|rand|randul)\s*)?`;
const COLUMN_LABEL = String.raw`(?:c|col|column|columna|coloana)\s*`;
const DIRECTION = `(?:${SEPARATOR}*(?<direction>h|v|horizontal|orizontal|vertical))?`;
const CELL = new RegExp(
  `^${ROW_LABEL}(?<first>-?\\d+)(?:(?:${SEPARATOR}*${COLUMN_LABEL}|${SEPARATOR}+)(?<second>\\d+))?${DIRECTION}$`,
);

const LETTERED_CELL = new RegExp(
  `^(?:(?<before>[a-z])${SEPARATOR}*?(?<col>\\d+)|(?<colFirst>\\d+)${SEPARATOR}*?(?<after>[a-z]))${DIRECTION}$`,
);
const MARK = new RegExp(`^mark${SEPARATOR}*(?<cell>.*)$`);

/** Folds away what differs between keyboards: the digits' script, accents, capitals, invisible marks, brackets. */
function tidy(typed: string): string {
  return withPlainDigits(typed)
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase()
    .replace(WRAPPING, '');
}

/** Digits typed without a gap, as on a phone's keypad. Boards end at 10, so at most one cut is a cell. */
function cutDigits(digits: string, size: number): Position | undefined {
  const cuts = range(digits.length - 1)
    .map((index) => [digits.slice(0, index + 1), digits.slice(index + 1)] as const)
    .filter(([, col]) => !/^0\d/.test(col))
    .map(([row, col]) => ({ row: Number(row), col: Number(col) }));
  const isOneLine = Number(digits) >= 1 && Number(digits) <= size;
  return (
    cuts.find((cut) => isOnBoard(size, cut)) ?? (digits.length === 2 && !isOneLine ? cuts[0] : undefined)
  );
}

function cellIntent(position: Position, direction: string | undefined): CellIntent {
  return { type: 'cell', position, ...(direction ? { vertical: direction.startsWith('v') } : {}) };
}

function readNumbers(text: string, typed: string, size: number): Result<CellIntent, Refusal> {
  const { first, second, direction } = CELL.exec(text)?.groups ?? {};
  if (first === undefined || (second === undefined && first.startsWith('-')))
    return refuse({ code: 'not-understood', typed });
  const position =
    second === undefined ? cutDigits(first, size) : { row: Number(first), col: Number(second) };
  if (!position) return refuse({ code: first.length > 2 ? 'not-understood' : 'half-a-cell', typed });
  if (!isOnBoard(size, position)) return refuse({ code: 'off-board', position, size });
  return accept(cellIntent(position, direction));
}

/** Numbers come first, since their labels and directions are letters too, unless the text starts with a row's letter. */
function readCell(
  text: string,
  typed: string,
  size: number,
  hasLetters: boolean,
): Result<CellIntent, Refusal> {
  const numbered = readNumbers(text, typed, size);
  const { before, after, col, colFirst, direction } = LETTERED_CELL.exec(text)?.groups ?? {};
  const letter = before ?? after;
  const isRow = hasLetters && before !== undefined && rowOfLetter(before) <= size;
  if (!letter || (numbered.ok && !isRow)) return numbered;
  const position = { row: rowOfLetter(letter), col: Number(col ?? colFirst) };
  if (!isOnBoard(size, position))
    return hasLetters ? refuse({ code: 'off-lettered-board', typed, size }) : numbered;
  return hasLetters
    ? accept(cellIntent(position, direction))
    : refuse({ code: 'letters-are-off', typed, position });
}

/** `hasLetters` if the rows are lettered. Numbers work either way. */
export function parseTyped(typed: string, size: number, hasLetters = false): Result<Intent, Refusal> {
  if (typed.length > MAX_TYPED_LENGTH) return refuse({ code: 'too-long' });
  if (typed.trim() === '') return refuse({ code: 'empty' });
  const text = tidy(typed);
  const name = ALL_COMMANDS.find(({ words }) => words.includes(text))?.name;
  if (name) return name === 'mark' ? refuse({ code: 'mark-where' }) : accept({ type: name });
  const marked = MARK.exec(text)?.groups?.cell;
  const cell = readCell(marked ?? text, typed.trim(), size, hasLetters);
  return cell.ok && marked ? accept({ type: 'mark', position: cell.value.position }) : cell;
}
