/** No vowels, so that no code is a word, and no two that look alike. */
export const CODE_ALPHABET = '23456789CDFGHJKMNPQRTVWX';
export const CODE_LENGTH = 6;
export const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);
/** 128 bits in hexadecimal. */
export const SECRET = /^[0-9a-f]{32}$/;

const LOOK_ALIKES: Readonly<Record<string, string>> = { B: '8', S: '5', Z: '2', U: 'V' };

/** The code in what was typed or pasted, which may be a whole invitation. */
export function codeIn(typed: string): string | undefined {
  const code = (typed.match(/join=([^&#\s]*)/i)?.[1] ?? typed)
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/./g, (sign) => LOOK_ALIKES[sign] ?? sign);
  return CODE.test(code) ? code : undefined;
}

export function spacedCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;
}
