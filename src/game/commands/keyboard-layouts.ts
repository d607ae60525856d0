/** What a key event says of a key: the character that it gives, and where it lies on the keyboard. */
export interface KeyPress {
  readonly key: string;
  readonly code: string;
  readonly shiftKey: boolean;
}

/** Remote desktops and typing aids send these with no Shift. No layout has them unshifted on the same keys. */
const OVER_DIGITS = ')!@#$%^&*(';
const DIGIT = /^\p{Nd}$/u;

export function isCharacter(key: string): boolean {
  return [...key].length === 1;
}

/** Digits of any script as 0 to 9. Unicode keeps each script's in a run of ten, from zero. */
export function withPlainDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => {
    const point = digit.codePointAt(0) ?? 0;
    let before = 0;
    while (DIGIT.test(String.fromCodePoint(point - before - 1))) before++;
    return String(before % 10);
  });
}

/**
 * What a key means to the game on any layout. The top row gives digits, as on AZERTY it otherwise would only
 * with Shift, and a letter of another script gives the Latin one that shares its key.
 */
export function meaningOf({ key, code, shiftKey }: KeyPress): string {
  if (DIGIT.test(key)) return withPlainDigits(key);
  if (!isCharacter(key) && key !== 'Dead') return key;
  const [, digit, letter] = /^(?:Digit(\d)|Key(\w))$/.exec(code) ?? [];
  if (digit && !shiftKey && key !== OVER_DIGITS[Number(digit)]) return digit;
  const isOtherScript = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(key);
  return letter && isOtherScript ? letter.toLowerCase() : key;
}
