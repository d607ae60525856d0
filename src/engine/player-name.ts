/** Counted in visible characters: a flag, or a letter with its accents, counts as one. */
const MAX_NAME_LENGTH = 20;
/** In UTF-8. A character can hold any number of marks, and a link stores a name's length in one byte. */
const MAX_NAME_BYTES = 255;

/** A code point that only modifies the character before it: an accent, a vowel sign, a skin tone or a joiner. */
const MARK = String.raw`[\p{M}\p{Grapheme_Extend}\p{Emoji_Modifier}\u200d\u0e33\u0eb3]`;
/** Two emoji with a joiner between them are drawn as one, and so are two Indic consonants with a virama. */
const JOINED = String.raw`\u200d\p{Extended_Pictographic}|[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d]\u200d?\p{L}`;
/**
 * One visible character, with at most the 30 marks that Unicode considers enough for any language. `Intl.Segmenter`
 * would split real names the same way, but Firefox has it only from version 125.
 */
const CHARACTER = new RegExp(String.raw`\p{RI}{2}|(?!${MARK}).(?:${JOINED}|${MARK}){0,30}`, 'gu');
/** Code points that draw nothing. Some of them also reorder the text around them. */
const INVISIBLE = new RegExp(String.raw`(?!${MARK})[\p{Cc}\p{Cs}\p{Cf}\p{DI}]`, 'gu');
/** A run of spaces, with any marks that have no letter to belong to. */
const GAP = new RegExp(`(?:^| )(?: |${MARK})*`, 'gu');

function charactersIn(typed: string): string[] {
  // Compiling these patterns would delay the menu of a new player, who has no name.
  if (!typed) return [];
  const line = typed
    // U+2800 is the blank Braille pattern.
    .replace(/[\s\u2800]/g, ' ')
    .replace(INVISIBLE, '')
    .normalize()
    .replace(GAP, ' ')
    .trim();
  return line.match(CHARACTER) ?? [];
}

function bytesOf(codePoint: string): number {
  return codePoint.length > 1 ? 4 : codePoint < '\x80' ? 1 : codePoint < '\u0800' ? 2 : 3;
}

function fitsInBytes(text: string): boolean {
  return [...text].reduce((sum, codePoint) => sum + bytesOf(codePoint), 0) <= MAX_NAME_BYTES;
}

export function isShortName(typed: string): boolean {
  return fitsInBytes(typed) && charactersIn(typed).length <= MAX_NAME_LENGTH;
}

/** A name as it is stored and shown: one short line of whole, visible characters. The result may be empty. */
export function tidyName(typed: string): string {
  const characters = charactersIn(typed).slice(0, MAX_NAME_LENGTH);
  while (!fitsInBytes(characters.join(''))) characters.pop();
  return characters.join('').trim();
}
