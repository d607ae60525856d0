/** White space, the `>` that quotes a line in an email, and invisible characters that apps add to wrap a link. */
const WRAPPING = /[\r\n][\s>]*|[\s\p{Cf}]/gu;

/** Removes the characters that an email or a chat app may have inserted into part of a URL. */
export function withoutWrapping(text: string): string {
  return text.replace(WRAPPING, '');
}

/** A URL's fragment as it was sent. `URLSearchParams` accepts a stray `%`, where `decodeURIComponent` throws. */
export function fragmentOf(hash: string): string {
  return withoutWrapping(new URLSearchParams(`fragment=${hash.slice(1)}`).get('fragment') ?? '');
}
