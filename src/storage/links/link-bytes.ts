// What the links of challenges and of replays have in common.
import { hashText, randomFor } from '../../engine/random.ts';

export type LinkError = 'too-long' | 'cut-short' | 'damaged' | 'newer';

export const MAX_LINK_LENGTH = 4096;
export const CHECKSUM_LENGTH = 8;

export const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, '0');
export const hexOf = (bytes: readonly number[]): string => bytes.map((byte) => hex(byte, 2)).join('');
export const bytesIn = (digits: string): number[] =>
  (digits.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
export const checksumOf = (bytes: readonly number[]): string =>
  hex(hashText(String(bytes)) >>> 0, CHECKSUM_LENGTH);

/** Scrambling twice restores the bytes. This hides a fleet from a glance, but it is not encryption. */
export function scrambled(bytes: readonly number[], checksum: string): number[] {
  const mask = randomFor(checksum, 'link');
  return bytes.map((byte) => byte ^ mask.below(256));
}

export const withLength = (bytes: readonly number[]): number[] => [bytes.length, ...bytes];
export const takeOne = (bytes: number[]): number => bytes.shift() ?? -1;
export const takeList = (bytes: number[]): number[] => bytes.splice(0, takeOne(bytes));
