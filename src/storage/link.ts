import type { Cell } from '../engine/cells.ts';
import { LED_LIMIT_RANGE, LED_RULES } from '../engine/device.ts';
import { isFinished } from '../engine/game.ts';
import { newLedGame, replayLed } from '../engine/led-record.ts';
import { hashText, randomFor } from '../engine/random.ts';
import { newHunt, replay } from '../engine/record.ts';
import { accept, type Result, refuse } from '../engine/result.ts';
import { RULE_SET_IDS, RULE_SETS, type RuleSetId } from '../engine/rules.ts';
import { berthOf, type Fleet, isLegalFleet, shipAt } from '../engine/ships.ts';

/** What a link carries: a fleet to hunt, or with `shots`, a finished hunt of it. */
export interface Challenge {
  /** A rule set, or as a number the attempt limit of the LED board. */
  readonly game: RuleSetId | number;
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
const checksumOf = (bytes: readonly number[]): string => hex(hashText(String(bytes)) >>> 0, CHECKSUM_LENGTH);

/** Its own inverse. It keeps a fleet from being read at a glance, and is no secret from anyone who tries. */
function scrambled(bytes: readonly number[], checksum: string): number[] {
  const mask = randomFor(checksum, 'link');
  return bytes.map((byte) => byte ^ mask.below(256));
}

/** The fragment, without its `#`. It has only letters and digits, which no chat app trims or escapes. */
export function writeLink({ game, fleet, par, shots, isAssisted }: Challenge): string {
  const { size } = typeof game === 'number' ? LED_RULES : RULE_SETS[game];
  const bytes = [
    typeof game === 'number' ? FLAG + game : RULE_SET_IDS.indexOf(game),
    par + (isAssisted ? FLAG : 0),
    ...fleet.map((ship) => (ship[0] ?? 0) + (berthOf(size, ship).vertical ? FLAG : 0)),
    ...shots,
  ];
  const checksum = checksumOf(bytes);
  return `mf${VERSION}x${hex(bytes.length, 2)}${checksum}${scrambled(bytes, checksum)
    .map((byte) => hex(byte, 2))
    .join('')}`;
}

export function isLink(fragment: string): boolean {
  return /^mf/i.test(fragment);
}

function challengeOf([first = 0, parByte = 0, ...rest]: readonly number[]): Result<Challenge, LinkFault> {
  const game = first >= FLAG ? first - FLAG : RULE_SET_IDS[first];
  if (game === undefined) return refuse('newer');
  const rules = typeof game === 'number' ? LED_RULES : RULE_SETS[game];
  const fleet = rules.fleet.map((length, slot) => {
    const [cell, vertical] = [(rest[slot] ?? -1) % FLAG, (rest[slot] ?? 0) >= FLAG];
    return shipAt(rules.size, { row: 1, col: cell + 1, length, vertical });
  });
  const shots = rest.slice(fleet.length);
  if (!isLegalFleet(rules, fleet)) return refuse('damaged');
  const isPlayable = typeof game !== 'number' || (game >= LED_LIMIT_RANGE.min && game <= LED_LIMIT_RANGE.max);
  if (!isPlayable || (shots.length > 0 && !isWholeHunt(game, fleet, shots))) return refuse('damaged');
  return accept({ game, fleet, par: parByte % FLAG, shots, isAssisted: parByte >= FLAG });
}

function isWholeHunt(game: Challenge['game'], fleet: Fleet, shots: readonly Cell[]): boolean {
  if (typeof game === 'number') {
    const record = { ...newLedGame('', '', game), fleet, shots };
    return replayLed(record).ok && isFinished(record);
  }
  const record = { ...newHunt({ kind: 'challenge', id: '', rules: game }, fleet), shots };
  return replay(record).ok && isFinished(record);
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
  const bytes = scrambled(
    (body.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16)),
    checksum,
  );
  return Number(version) === VERSION && checksumOf(bytes) === checksum
    ? challengeOf(bytes)
    : refuse('damaged');
}
