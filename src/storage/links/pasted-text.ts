/** White space, the quoting of a mail's next line, and the unseen characters with which apps let a link wrap. */
const WRAPPING = /[\r\n][\s>]*|[\s\p{Cf}]/gu;

/** A piece of an address, without what it picked up inside on its way through a mail or a chat. */
export function unwrapped(text: string): string {
  return text.replace(WRAPPING, '');
}

/** An address's fragment as it was sent. Unlike `decodeURIComponent`, this parser takes a stray `%`. */
export function fragmentOf(hash: string): string {
  return unwrapped(new URLSearchParams(`fragment=${hash.slice(1)}`).get('fragment') ?? '');
}
