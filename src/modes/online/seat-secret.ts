import { SECRET } from '../../protocol/game-codes.ts';

const SEAT_PREFIX = 'seat=';

/** The device makes the secret before it asks for a seat, so that a request with a lost reply can be resent. */
export function freshSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) =>
    word.toString(16).padStart(8, '0'),
  ).join('');
}

/** The secret goes in the URL's fragment, which a browser never sends to a server. */
export function fragmentFor(secret: string): string {
  return SEAT_PREFIX + secret;
}

/** Returns undefined if the fragment is not a seat's, and null if its secret is damaged. */
export function secretIn(fragment: string): string | null | undefined {
  const lowered = fragment.toLowerCase();
  if (!lowered.startsWith(SEAT_PREFIX)) return undefined;
  const secret = lowered.slice(SEAT_PREFIX.length).replace(/[^\p{L}\p{N}].*$/u, '');
  return SECRET.test(secret) ? secret : null;
}
