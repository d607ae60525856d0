// A sender's nickname follows the link, where a release that knows of no names ignores it.
import { tidyName } from '../../engine/names.ts';
import { bytesIn, hexOf } from './challenge-link.ts';

/** `z` is no hex digit, so it ends the link. Then come the count of bytes and the name in UTF-8, both in hex. */
const SIGNATURE = /^mf\d+x[\da-f]+zn([\da-f]{2})([\da-f]*)/i;

export function signed(link: string, name: string): string {
  const bytes = new TextEncoder().encode(name);
  return name ? `${link}zn${hexOf([bytes.length, ...bytes])}` : link;
}

/** Empty if the link has no name, or only part of one. */
export function senderOf(fragment: string): string {
  const [, count = '0', digits = ''] = SIGNATURE.exec(fragment) ?? [];
  const length = Number.parseInt(count, 16);
  const bytes = bytesIn(digits.slice(0, length * 2));
  return bytes.length === length ? tidyName(new TextDecoder().decode(Uint8Array.from(bytes))) : '';
}
