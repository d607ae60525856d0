/** There are no vowels, so that a code cannot spell a word, and no characters that look alike. */
export const CODE_ALPHABET = '23456789CDFGHJKMNPQRTVWX';
export const CODE_LENGTH = 6;
export const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);
/** 128 bits in hexadecimal. */
export const SECRET = /^[0-9a-f]{32}$/;

const LOOK_ALIKES: Readonly<Record<string, string>> = { B: '8', S: '5', Z: '2', U: 'V' };

/**
 * Matches the value of `join=` or `room=` in a link. Hyphens may appear anywhere in the code, but a space only in the middle.
 * Otherwise a truncated code could be completed with letters from the next word.
 */
const JOIN = /(?:join|room)=\W?((?:-?[a-z\d]){3}\s?(?:-?[a-z\d]){3})(?![a-z\d])/gi;

/** Decodes a link even if it was percent-encoded several times, as happens with nested redirects. */
export function percentDecoded(link: string): string {
  return link.replace(/%(?:25)*([0-7][\da-f])/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}

function asCode(text: string): string {
  return text
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/./g, (character) => LOOK_ALIKES[character] ?? character);
}

/** Finds the code in typed or pasted text, which may be a whole invitation as reformatted by a chat app. */
export function codeIn(typed: string): string | undefined {
  const text = percentDecoded(typed.normalize('NFKC').replace(/\p{Cf}/gu, ''));
  // A line break may be a wrap inside the link or the end of the link, so try both.
  const readings = [text, text.replace(/[\r\n][\s>]*/g, '')];
  const linked = readings.flatMap((each) => [...each.matchAll(JOIN)].map(([, value = '']) => value));
  return [...linked, text].map(asCode).find((code) => CODE.test(code));
}

export function spacedCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;
}
