import { SECRET } from '../../protocol/game-codes.ts';

/** A link can hold a player's key, or the secret of one seat. */
type Kind = 'player' | 'seat';

/** The device makes a secret before it sends it, so that a request with a lost reply can be resent. */
export function freshSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) =>
    word.toString(16).padStart(8, '0'),
  ).join('');
}

/** The secret goes in the URL's fragment, which a browser never sends to a server. */
export function fragmentFor(kind: Kind, secret: string): string {
  return `${kind}=${secret}`;
}

/** Returns undefined if the fragment is not of this kind, and null if its secret is damaged. */
export function secretIn(kind: Kind, fragment: string): string | null | undefined {
  const [lowered, prefix] = [fragment.toLowerCase(), fragmentFor(kind, '')];
  if (!lowered.startsWith(prefix)) return undefined;
  const secret = lowered.slice(prefix.length).replace(/[^\p{L}\p{N}].*$/u, '');
  return SECRET.test(secret) ? secret : null;
}
