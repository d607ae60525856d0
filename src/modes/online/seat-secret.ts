import { SECRET } from '../../protocol/codes.ts';

const SEAT_PREFIX = 'seat=';

/** The device makes its own before it asks for a seat, so a request whose reply is lost can be sent again. */
export function freshSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) =>
    word.toString(16).padStart(8, '0'),
  ).join('');
}

/** In the fragment, which a browser sends to no server. */
export function fragmentFor(secret: string): string {
  return SEAT_PREFIX + secret;
}

/** Null for a seat's link that was damaged on its way. */
export function secretIn(fragment: string): string | null | undefined {
  const lowered = fragment.toLowerCase();
  if (!lowered.startsWith(SEAT_PREFIX)) return undefined;
  const secret = lowered.slice(SEAT_PREFIX.length).replace(/[^\p{L}\p{N}].*$/u, '');
  return SECRET.test(secret) ? secret : null;
}
