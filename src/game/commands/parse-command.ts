import { cellAt, isOnBoard, type Position, range, rowOfLetter } from '../../engine/board/cells.ts';
import { accept, type Result, refuse } from '../../engine/result.ts';
import type { InputRefusal } from '../../i18n/refusal-types.ts';
import { ALL_COMMANDS, type CellIntent, type Intent } from './command-table.ts';
import { withPlainDigits } from './keyboard-layouts.ts';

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
/** The separators after a word. A dash between a space and a number is a minus sign, not a separator. */
const GAP = String.raw`(?:(?!(?<=\s)-\d)${SEPARATOR})*`;
const AT = String.raw`(?:${GAP}at\b)?${GAP}`;
const AT_CELL = new RegExp(`^(?<verb>mark|radar|barrage)${AT}(?<cell>.*)$`);
const TORPEDO = new RegExp(
  `^torpedo${AT}(?:(?<row>r|row|f|fila|rand|randul)|(?<col>c|col|column|columna|coloana))?${GAP}(?<line>-?\\d+|(?<=${SEPARATOR})[a-z])$`,
);

/** Removes what differs between keyboards: the digits' script, accents, capitals, invisible marks and brackets. */
function normalise(typed: string): string {
  return withPlainDigits(typed)
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase()
    .replace(WRAPPING, '');
}

/** Splits digits typed without a gap, as on a keypad. Boards end at 10, so at most one split is a cell. */
function splitDigits(digits: string, size: number): Position | undefined {
  const splits = range(digits.length - 1)
    .map((index) => [digits.slice(0, index + 1), digits.slice(index + 1)] as const)
    .filter(([, col]) => !/^0\d/.test(col))
    .map(([row, col]) => ({ row: Number(row), col: Number(col) }));
  const isOneLine = Number(digits) >= 1 && Number(digits) <= size;
  return (
    splits.find((split) => isOnBoard(size, split)) ??
    (digits.length === 2 && !isOneLine ? splits[0] : undefined)
  );
}

function cellIntent(position: Position, direction: string | undefined): CellIntent {
  return { type: 'cell', position, ...(direction ? { vertical: direction.startsWith('v') } : {}) };
}

function readNumbers(text: string, typed: string, size: number): Result<CellIntent, InputRefusal> {
  const { first, second, direction } = CELL.exec(text)?.groups ?? {};
  if (first === undefined || (second === undefined && first.startsWith('-')))
    return refuse({ code: 'not-understood', typed });
  const position =
    second === undefined ? splitDigits(first, size) : { row: Number(first), col: Number(second) };
  if (!position) return refuse({ code: first.length > 2 ? 'not-understood' : 'half-a-cell', typed });
  if (!isOnBoard(size, position)) return refuse({ code: 'off-board', position, size });
  return accept(cellIntent(position, direction));
}

/** Tries numbers first, since their labels and directions are letters too. A leading row letter overrides that. */
function readCell(
  text: string,
  typed: string,
  size: number,
  hasLetters: boolean,
): Result<CellIntent, InputRefusal> {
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

/** A letter always means a row. A number needs the word for row or column. */
function readTorpedo(text: string, size: number, hasLetters: boolean): Result<Intent, InputRefusal> {
  const { row, col, line: named } = TORPEDO.exec(text)?.groups ?? {};
  const isLetter = hasLetters && !col && /^[a-z]$/.test(named ?? '');
  const line = isLetter ? rowOfLetter(named ?? '') : Number(named);
  if (Number.isNaN(line) || !(row || col || isLetter)) return refuse({ code: 'torpedo-where' });
  if (line < 1 || line > size) return refuse({ code: 'no-such-line', size });
  return accept({ type: 'use', use: { type: 'torpedo', axis: col ? 'col' : 'row', line } });
}

/** `hasLetters` says that the rows are lettered. Numbers work either way. */
export function parseCommand(typed: string, size: number, hasLetters = false): Result<Intent, InputRefusal> {
  if (typed.length > MAX_TYPED_LENGTH) return refuse({ code: 'too-long' });
  if (typed.trim() === '') return refuse({ code: 'empty' });
  const text = normalise(typed);
  const name = ALL_COMMANDS.find(({ words }) => words.includes(text))?.name;
  if (name) return name === 'mark' ? refuse({ code: 'mark-where' }) : accept({ type: name });
  if (text.startsWith('torpedo')) return readTorpedo(text, size, hasLetters);
  const { verb, cell: target = text } = AT_CELL.exec(text)?.groups ?? {};
  const cell = readCell(target, typed.trim(), size, hasLetters);
  if (!cell.ok || !verb) return cell;
  const { position } = cell.value;
  return verb === 'radar' || verb === 'barrage'
    ? accept({ type: 'use', use: { type: verb, cell: cellAt(size, position) } })
    : accept({ type: 'mark', position });
}
