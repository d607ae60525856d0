import { hash, randomBytes, randomInt } from 'node:crypto';
import type { Side } from '../src/engine/match/match.ts';
import { CODE_ALPHABET, CODE_LENGTH } from '../src/protocol/game-codes.ts';

/** A secret or a key is 128 random bits, so it needs neither salt nor a slow hash. */
export function hashOf(secret: string): string {
  return hash('sha256', secret, 'base64url');
}

/** The code is derived from the host's secret, so an invitation that is sent twice creates only one game. */
export function codeFor(secret: string, attempt: number): string {
  const bytes = hash('sha256', `code ${attempt} ${secret}`, 'buffer');
  return Array.from({ length: CODE_LENGTH }, (_, place) =>
    CODE_ALPHABET.charAt(bytes.readUInt32BE(place * 4) % CODE_ALPHABET.length),
  ).join('');
}

export function randomSeed(): string {
  return randomBytes(16).toString('hex');
}

export function randomCode(): string {
  return codeFor(randomSeed(), 0);
}

export function shuffled<Item>(items: readonly Item[]): Item[] {
  const keyed = items.map((item) => ({ item, key: randomInt(2 ** 47) }));
  return keyed.sort((one, other) => one.key - other.key).map(({ item }) => item);
}

export function randomPlayerId(): string {
  return randomBytes(8).toString('hex');
}

export function randomSide(): Side {
  return randomInt(2) === 0 ? 0 : 1;
}
