// The sender's nickname is appended to a link. It is outside the checksum, so it does not affect the game's id.
import { tidyName } from '../../engine/player-name.ts';
import { bytesIn, hexOf } from './link-bytes.ts';

/** `z` is not a hex digit, so it ends the link. The name's length in bytes and its UTF-8 follow, both in hex. */
const NAME_SUFFIX = /^mf\d+x[\da-f]+zn([\da-f]{2})([\da-f]*)/i;

export function withSenderName(link: string, name: string): string {
  const bytes = new TextEncoder().encode(name);
  return name ? `${link}zn${hexOf([bytes.length, ...bytes])}` : link;
}

/** Empty if the link has no name, or only part of one. */
export function senderOf(fragment: string): string {
  const [, count = '0', digits = ''] = NAME_SUFFIX.exec(fragment) ?? [];
  const length = Number.parseInt(count, 16);
  const bytes = bytesIn(digits.slice(0, length * 2));
  return bytes.length === length ? tidyName(new TextDecoder().decode(Uint8Array.from(bytes))) : '';
}
