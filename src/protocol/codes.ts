/** No vowels, so that no code is a word, and no two that look alike. */
export const CODE_ALPHABET = '23456789CDFGHJKMNPQRTVWX';
export const CODE_LENGTH = 6;
export const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);
/** 128 bits in hexadecimal. */
export const SECRET = /^[0-9a-f]{32}$/;

const LOOK_ALIKES: Readonly<Record<string, string>> = { B: '8', S: '5', Z: '2', U: 'V' };

/**
 * The value of `join`, and nothing that follows it. Hyphens may split it anywhere, but a space only in the middle,
 * so that a code that was cut short is not completed from the next word.
 */
const JOIN = /join=\W?((?:-?[a-z\d]){3}\s?(?:-?[a-z\d]){3})(?![a-z\d])/gi;

/** A redirect holds a link percent-encoded, and a redirect to that encodes the percent signs again. */
export function percentDecoded(link: string): string {
  return link.replace(/%(?:25)*([0-7][\da-f])/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}

function asCode(text: string): string {
  return text
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/./g, (sign) => LOOK_ALIKES[sign] ?? sign);
}

/** The code in what was typed or pasted, which may be a whole invitation as a chat app has left it. */
export function codeIn(typed: string): string | undefined {
  const text = percentDecoded(typed.normalize('NFKC').replace(/\p{Cf}/gu, ''));
  // A line break may be a wrap inside the link, or the end of the link.
  const readings = [text, text.replace(/[\r\n][\s>]*/g, '')];
  const linked = readings.flatMap((each) => [...each.matchAll(JOIN)].map(([, value = '']) => value));
  return [...linked, text].map(asCode).find((code) => CODE.test(code));
}

export function spacedCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;
}
