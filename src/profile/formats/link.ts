import { isLedRules, ledRules } from '../../engine/led/led-board.ts';
import {
  type Action,
  applyAll,
  type Match,
  type MatchRefusal,
  startMatch,
} from '../../engine/match/match.ts';
import { PRESET_IDS, PRESETS, presetOf } from '../../engine/match/presets.ts';
import { hashText, randomFor } from '../../engine/random.ts';
import { accept, type Result, refuse, required } from '../../engine/result.ts';
import type { Cell } from '../../engine/sea/cells.ts';
import type { Rules } from '../../engine/sea/rules.ts';
import { berthOf, type Fleet, shipAt } from '../../engine/sea/ships.ts';

/** What a link carries: a fleet to hunt, or with `shots`, a finished hunt of it. */
export interface Challenge {
  readonly rules: Rules;
  readonly fleet: Fleet;
  /** The shots to beat. With 0, the one who opens the link works out a par. */
  readonly par: number;
  readonly shots: readonly Cell[];
  readonly isAssisted: boolean;
}

export type LinkFault = 'too-long' | 'cut-short' | 'damaged' | 'newer';

const VERSION = 1;
const MAX_LENGTH = 4096;
const CHECKSUM_LENGTH = 8;
/** The top bit marks the LED board in the first byte, a vertical ship in a ship's, and hints in the par's. */
const FLAG = 128;

const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, '0');
export const hexOf = (bytes: readonly number[]): string => bytes.map((byte) => hex(byte, 2)).join('');
export const bytesIn = (digits: string): number[] =>
  (digits.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
const checksumOf = (bytes: readonly number[]): string => hex(hashText(String(bytes)) >>> 0, CHECKSUM_LENGTH);

/** Its own inverse. It keeps a fleet from being read at a glance, and is no secret from anyone who tries. */
function scrambled(bytes: readonly number[], checksum: string): number[] {
  const mask = randomFor(checksum, 'link');
  return bytes.map((byte) => byte ^ mask.below(256));
}

/** A link has one byte for the rules, so it can name only a preset or the LED board. */
function byteOf(rules: Rules): number | undefined {
  const preset = presetOf(rules);
  return isLedRules(rules) ? FLAG + (rules.turnLimit ?? 0) : preset && PRESET_IDS.indexOf(preset);
}

export function fitsLink(rules: Rules): boolean {
  return byteOf(rules) !== undefined;
}

/** The fragment, without its `#`. It has only letters and digits, which no chat app trims or escapes. */
export function writeLink({ rules, fleet, par, shots, isAssisted }: Challenge): string {
  const bytes = [
    required(byteOf(rules), 'byte for the rules'),
    par + (isAssisted ? FLAG : 0),
    ...fleet.map((ship) => (ship[0] ?? 0) + (berthOf(rules.size, ship).vertical ? FLAG : 0)),
    ...shots,
  ];
  const checksum = checksumOf(bytes);
  return `mf${VERSION}x${hex(bytes.length, 2)}${checksum}${hexOf(scrambled(bytes, checksum))}`;
}

export function isLink(fragment: string): boolean {
  return /^mf/i.test(fragment);
}

/** The hunt that a link sets, played as far as the link has shots. */
export function huntIn({ rules, fleet, shots, isAssisted }: Challenge): Result<Match, MatchRefusal> {
  const hints: Action[] = isAssisted && shots.length > 0 ? [{ type: 'hint' }] : [];
  const actions = [...hints, ...shots.map((cell): Action => ({ type: 'fire', cells: [cell] }))];
  return applyAll(startMatch({ rules, first: 0, isHunt: true }), [
    { side: 1, action: { type: 'place', fleet } },
    ...actions.map((action) => ({ side: 0 as const, action })),
  ]);
}

function challengeOf([first = 0, parByte = 0, ...rest]: readonly number[]): Result<Challenge, LinkFault> {
  const preset = PRESET_IDS[first];
  if (!preset && first < FLAG) return refuse('newer');
  const rules = preset ? PRESETS[preset] : ledRules(first - FLAG);
  const fleet = rules.fleet.map((length, slot) => {
    const [cell, vertical] = [(rest[slot] ?? -1) % FLAG, (rest[slot] ?? 0) >= FLAG];
    return shipAt(rules.size, { row: 1, col: cell + 1, length, vertical });
  });
  const shots = rest.slice(fleet.length);
  const challenge = { rules, fleet, par: parByte % FLAG, shots, isAssisted: parByte >= FLAG };
  const hunt = huntIn(challenge);
  const isWhole = hunt.ok && (shots.length === 0 || hunt.value.winner !== null);
  return isWhole && fitsLink(rules) ? accept(challenge) : refuse('damaged');
}

/** A link states its own length, so whatever follows it, a full stop or a tracking parameter, is ignored. */
export function readLink(fragment: string): Result<Challenge, LinkFault> {
  if (fragment.length > MAX_LENGTH) return refuse('too-long');
  const [, version, digits = '', stray = ''] =
    /^mf(\d+)?(?:x([\da-f]*))?([a-z]?)/.exec(fragment.toLowerCase()) ?? [];
  if (Number(version) > VERSION) return refuse('newer');
  const length = Number.parseInt(digits.slice(0, 2), 16);
  const body = digits.slice(2 + CHECKSUM_LENGTH, 2 + CHECKSUM_LENGTH + length * 2);
  if (!(body.length >= length * 2) || digits.length < 2 + CHECKSUM_LENGTH)
    return refuse(stray ? 'damaged' : 'cut-short');
  const checksum = digits.slice(2, 2 + CHECKSUM_LENGTH);
  const bytes = scrambled(bytesIn(body), checksum);
  return Number(version) === VERSION && checksumOf(bytes) === checksum
    ? challengeOf(bytes)
    : refuse('damaged');
}
