/** The character that a key gives, and the key's physical position. */
interface KeyPress {
  readonly key: string;
  readonly code: string;
  readonly shiftKey: boolean;
}

/** Remote desktops and typing aids send these symbols without Shift. No layout has them unshifted on these keys. */
const SHIFTED_DIGITS = ')!@#$%^&*(';
const DIGIT = /^\p{Nd}$/u;

export function isCharacter(key: string): boolean {
  return [...key].length === 1;
}

/** Converts digits of any script to 0 to 9. Unicode lists each script's digits in a run of ten, from zero. */
export function withPlainDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => {
    const point = digit.codePointAt(0) ?? 0;
    let before = 0;
    while (DIGIT.test(String.fromCodePoint(point - before - 1))) before++;
    return String(before % 10);
  });
}

/**
 * Maps a key of any layout to the key that the game expects. The top row gives digits, which on AZERTY would
 * need Shift. A letter of another script gives the Latin letter on the same key.
 */
export function normaliseKey({ key, code, shiftKey }: KeyPress): string {
  if (DIGIT.test(key)) return withPlainDigits(key);
  if (!isCharacter(key) && key !== 'Dead') return key;
  const [, digit, letter] = /^(?:Digit(\d)|Key(\w))$/.exec(code) ?? [];
  if (digit && !shiftKey && key !== SHIFTED_DIGITS[Number(digit)]) return digit;
  const isOtherScript = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(key);
  return letter && isOtherScript ? letter.toLowerCase() : key;
}
