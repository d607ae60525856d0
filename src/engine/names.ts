export const MAX_NAME_LENGTH = 20;

/** A name as it is kept and shown: one short line, with nothing that could reorder the sentence around it. */
export function tidyName(typed: string): string {
  const line = typed
    .normalize()
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .trim();
  return [...line].slice(0, MAX_NAME_LENGTH).join('').trim();
}
