import { applyAll, type Match, type MatchRefusal, type Move, startMatch } from '../../engine/match/match.ts';
import { type Result, refuse } from '../../engine/result.ts';
import { type Challenge, readChallenge, writeHunt, writeRules } from './challenge-bytes.ts';
import {
  bytesIn,
  CHECKSUM_LENGTH,
  checksumOf,
  hex,
  hexOf,
  type LinkError,
  MAX_LINK_LENGTH,
  scrambled,
} from './link-bytes.ts';

/** How many hex digits each version uses for the number of bytes. */
const LENGTH_DIGITS: Readonly<Record<number, number>> = { 1: 2, 2: 3 };
const VERSION = 2;

/** The URL fragment, without its `#`. It has only letters and digits, which no chat app trims or escapes. */
export function encodeLink(version: number, bytes: readonly number[]): string {
  const checksum = checksumOf(bytes);
  return `mf${version}x${hex(bytes.length, LENGTH_DIGITS[version] ?? 0)}${checksum}${hexOf(scrambled(bytes, checksum))}`;
}

export function writeLink(challenge: Challenge): string {
  return encodeLink(VERSION, [...writeRules(challenge.rules), ...writeHunt(challenge)]);
}

export function isLink(fragment: string): boolean {
  return /^mf/i.test(fragment);
}

/** The challenge as a match, with the link's attacks already played. */
export function huntIn({ rules, fleet, attacks, isAssisted }: Challenge): Result<Match, MatchRefusal> {
  const moves: Move[] = [{ side: 1, action: { type: 'place', fleet } }];
  if (isAssisted && attacks.length > 0) moves.push({ side: 0, action: { type: 'hint' } });
  for (const action of attacks) moves.push({ side: 0, action });
  return applyAll(startMatch({ rules, first: 0, isHunt: true }), moves);
}

/** A link states its own length, so anything after it is ignored, such as a full stop or a tracking parameter. */
export function readLink(fragment: string): Result<Challenge, LinkError> {
  if (fragment.length > MAX_LINK_LENGTH) return refuse('too-long');
  const [, versionText, digits = '', stray = ''] =
    /^mf(\d+)?(?:x([\da-f]*))?([a-z]?)/.exec(fragment.toLowerCase()) ?? [];
  const version = Number(versionText);
  if (version > VERSION) return refuse('newer');
  const lengthDigits = LENGTH_DIGITS[version] ?? 2;
  const length = Number.parseInt(digits.slice(0, lengthDigits), 16);
  const start = lengthDigits + CHECKSUM_LENGTH;
  const body = digits.slice(start, start + length * 2);
  if (!(body.length >= length * 2) || digits.length < start) return refuse(stray ? 'damaged' : 'cut-short');
  const checksum = digits.slice(lengthDigits, start);
  const bytes = scrambled(bytesIn(body), checksum);
  if (!(version > 0) || checksumOf(bytes) !== checksum) return refuse('damaged');
  const challenge = readChallenge(version, bytes);
  if (!challenge.ok) return challenge;
  const hunt = huntIn(challenge.value);
  const isValid = hunt.ok && (challenge.value.attacks.length === 0 || hunt.value.winner !== null);
  return isValid ? challenge : refuse('damaged');
}
