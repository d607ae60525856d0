// A whole finished game as a URL fragment. docs/formats.md lists every byte.
import type { Rules } from '../../engine/board/rules.ts';
import { apply, type Match, type Move, type Side, startMatch } from '../../engine/match/match.ts';
import { validRules } from '../../engine/match/valid-rules.ts';
import { tidyName } from '../../engine/player-name.ts';
import { accept, type Result, refuse } from '../../engine/result.ts';
import { dateOf, dayOf } from '../results/entry.ts';
import { takeAttack, takeFleet, takeRules, writeAttack, writeFleet, writeRules } from './challenge-bytes.ts';
import {
  bytesIn,
  CHECKSUM_LENGTH,
  checksumOf,
  hex,
  hexOf,
  type LinkError,
  MAX_LINK_LENGTH,
  scrambled,
  takeList,
  takeOne,
  withLength,
} from './link-bytes.ts';

export interface RecordedGame {
  readonly match: Match;
  /** By side. A name may be empty. */
  readonly names: readonly string[];
  /** The day of a puzzle that everybody shares, as YYYY-MM-DD. */
  readonly date?: string | undefined;
}

const VERSION = 1;
const LENGTH_DIGITS = 3;
/** The bits of the byte that follows the rules, lowest first. */
const FLAGS = ['secondSideStarts', 'isHunt', 'shortensFirstSalvo'] as const;
/** Added to each cell of a salvo but the last. A board has at most this many cells. */
const MORE_SHELLS = 100;
/** A move that is no attack is one byte: this, plus twice its place in `OTHER_MOVES`, plus its side. */
const OTHER_MOVE = 220;
const OTHER_MOVES = ['place', 'hint', 'reveal', 'resign', 'claim'] as const;

/** An attack does not say its side, since only the side to move can attack. */
function writeMove(rules: Rules, { side, action }: Move): readonly number[] {
  if (action.type === 'fire')
    return action.cells.map((cell, index) => cell + (index < action.cells.length - 1 ? MORE_SHELLS : 0));
  if (action.type === 'radar' || action.type === 'barrage' || action.type === 'torpedo')
    return writeAttack(action);
  const marker = OTHER_MOVE + 2 * OTHER_MOVES.indexOf(action.type) + side;
  return [marker, ...(action.type === 'place' ? writeFleet(rules, action.fleet) : [])];
}

function takeMove({ rules, toMove }: Match, bytes: number[]): Move {
  const [first = 0] = bytes;
  const type = OTHER_MOVES[Math.floor((first - OTHER_MOVE) / 2)];
  if (type) {
    const side = (takeOne(bytes) % 2) as Side;
    return { side, action: type === 'place' ? { type, fleet: takeFleet(rules, bytes) } : { type } };
  }
  if (first >= 2 * MORE_SHELLS) return { side: toMove, action: takeAttack(bytes) };
  const shells = bytes.splice(0, bytes.findIndex((byte) => byte < MORE_SHELLS) + 1 || bytes.length);
  return { side: toMove, action: { type: 'fire', cells: shells.map((byte) => byte % MORE_SHELLS) } };
}

function writeGame({ match, names, date }: RecordedGame): number[] {
  const { rules, first, isHunt, events } = match;
  const flags = { secondSideStarts: first === 1, isHunt, shortensFirstSalvo: rules.shortensFirstSalvo };
  const day = dayOf(date ?? null) % 2 ** 16;
  return [
    ...writeRules(rules),
    FLAGS.reduce((bits, name, bit) => bits + (flags[name] ? 1 << bit : 0), 0),
    day >> 8,
    day & 255,
    ...[0, 1].flatMap((side) => withLength([...new TextEncoder().encode(tidyName(names[side] ?? ''))])),
    ...events.flatMap((move) => writeMove(rules, move)),
  ];
}

function readGame(bytes: number[]): Result<RecordedGame, LinkError> {
  const taken = takeRules(bytes);
  if (!taken.ok) return taken;
  const bits = takeOne(bytes);
  const [secondSideStarts, isHunt = false, shortensFirstSalvo] = FLAGS.map((_, bit) =>
    Boolean((bits >> bit) & 1),
  );
  const rules = { ...taken.value, ...(shortensFirstSalvo && { shortensFirstSalvo }) };
  if (!validRules(rules).ok || (isHunt && secondSideStarts)) return refuse('damaged');
  const day = takeOne(bytes) * 256 + takeOne(bytes);
  const names = [0, 1].map(() => tidyName(new TextDecoder().decode(Uint8Array.from(takeList(bytes)))));
  let match = startMatch({ rules, first: secondSideStarts ? 1 : 0, isHunt });
  while (bytes.length > 0) {
    const { side, action } = takeMove(match, bytes);
    const next = apply(match, side, action);
    if (!next.ok) return refuse('damaged');
    match = next.value;
  }
  return match.winner === null
    ? refuse('damaged')
    : accept({ match, names, date: day > 0 ? dateOf(day) : undefined });
}

/**
 * The fragment, without its `#`. The bytes are one number in base 36, which is shorter than hex and has only letters
 * and digits, in either case. The leading 1 keeps any zero bytes at the start.
 */
export function encodeReplayLink(bytes: readonly number[]): string {
  const checksum = checksumOf(bytes);
  const body = BigInt(`0x1${hexOf(scrambled(bytes, checksum))}`).toString(36);
  return `mr${VERSION}x${hex(body.length, LENGTH_DIGITS)}${checksum}${body}`;
}

export function writeReplayLink(game: RecordedGame): string {
  return encodeReplayLink(writeGame(game));
}

/** A link states its own length, so anything after it is ignored, such as a full stop or a tracking parameter. */
export function readReplayLink(fragment: string): Result<RecordedGame, LinkError> {
  if (fragment.length > MAX_LINK_LENGTH) return refuse('too-long');
  const [, version = '', digits = ''] = /^mr(\d*)x?([a-z\d]*)/.exec(fragment.toLowerCase()) ?? [];
  if (Number(version) > VERSION) return refuse('newer');
  const start = LENGTH_DIGITS + CHECKSUM_LENGTH;
  const length = Number(`0x${digits.slice(0, LENGTH_DIGITS)}`);
  if (digits.length < start || digits.length < start + length) return refuse('cut-short');
  const checksum = digits.slice(LENGTH_DIGITS, start);
  const number = [...digits.slice(start, start + length)].reduce(
    (sum, digit) => sum * 36n + BigInt(Number.parseInt(digit, 36)),
    0n,
  );
  const bytes = scrambled(bytesIn(number.toString(16).slice(1)), checksum);
  const isIntact = encodeReplayLink(bytes) === `mr${version}x${digits.slice(0, start + length)}`;
  return isIntact ? readGame(bytes) : refuse('damaged');
}
