import {
  type Action,
  applyAll,
  type Match,
  type MatchRefusal,
  startMatch,
} from '../../engine/match/match.ts';

import { hashText, randomFor } from '../../engine/random.ts';
import { accept, type Result, refuse } from '../../engine/result.ts';
import { type Body, type Challenge, readBody, writeBody } from './challenge-bytes.ts';

export type LinkFault = 'too-long' | 'cut-short' | 'damaged' | 'newer';

/** By version, the hex digits in which a link states its count of bytes. */
const LENGTH_DIGITS: Readonly<Record<number, number>> = { 1: 2, 2: 3 };
const VERSION = 2;
const MAX_LENGTH = 4096;
const CHECKSUM_LENGTH = 8;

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

/** The fragment, without its `#`. It has only letters and digits, which no chat app trims or escapes. */
export function writeLink(challenge: Challenge): string {
  const { version, bytes } = writeBody(challenge);
  const checksum = checksumOf(bytes);
  return `mf${version}x${hex(bytes.length, LENGTH_DIGITS[version] ?? 0)}${checksum}${hexOf(scrambled(bytes, checksum))}`;
}

export function isLink(fragment: string): boolean {
  return /^mf/i.test(fragment);
}

/** The hunt that a link sets, played as far as the link has attacks. */
export function huntIn({ rules, fleet, attacks, isAssisted }: Challenge): Result<Match, MatchRefusal> {
  const actions: Action[] = isAssisted && attacks.length > 0 ? [{ type: 'hint' }, ...attacks] : [...attacks];
  return applyAll(startMatch({ rules, first: 0, isHunt: true }), [
    { side: 1, action: { type: 'place', fleet } },
    ...actions.map((action) => ({ side: 0 as const, action })),
  ]);
}

function challengeIn(body: Body): Result<Challenge, LinkFault> {
  const challenge = readBody(body);
  if (!challenge.ok) return challenge;
  const hunt = huntIn(challenge.value);
  const isWhole = hunt.ok && (challenge.value.attacks.length === 0 || hunt.value.winner !== null);
  return isWhole ? accept(challenge.value) : refuse('damaged');
}

/** A link states its own length, so whatever follows it, a full stop or a tracking parameter, is ignored. */
export function readLink(fragment: string): Result<Challenge, LinkFault> {
  if (fragment.length > MAX_LENGTH) return refuse('too-long');
  const [, named, digits = '', stray = ''] =
    /^mf(\d+)?(?:x([\da-f]*))?([a-z]?)/.exec(fragment.toLowerCase()) ?? [];
  const version = Number(named);
  if (version > VERSION) return refuse('newer');
  const lengthDigits = LENGTH_DIGITS[version] ?? 2;
  const [length, start] = [
    Number.parseInt(digits.slice(0, lengthDigits), 16),
    lengthDigits + CHECKSUM_LENGTH,
  ];
  const body = digits.slice(start, start + length * 2);
  if (!(body.length >= length * 2) || digits.length < start) return refuse(stray ? 'damaged' : 'cut-short');
  const checksum = digits.slice(lengthDigits, start);
  const bytes = scrambled(bytesIn(body), checksum);
  return version > 0 && checksumOf(bytes) === checksum ? challengeIn({ version, bytes }) : refuse('damaged');
}
