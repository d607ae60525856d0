export const SET_ASIDE_PREFIX = 'unreadable:';
const MOST_PIECES = 20;
const MOST_CHARACTERS = 250_000;

const ordinalOf = (key: string): number => Number.parseInt(key.slice(SET_ASIDE_PREFIX.length), 10) || 0;

/**
 * The writes, in order, that keep a copy of what could not be read. Null is a removal. The oldest copies give way
 * beyond the limits, but the newest always stays.
 */
export function writesToSetAside(
  stored: Readonly<Record<string, string>>,
  source: string,
  text: string,
): [key: string, text: string | null][] {
  const kept = Object.entries(stored)
    .filter(([key]) => key.startsWith(SET_ASIDE_PREFIX))
    .sort(([one], [other]) => ordinalOf(one) - ordinalOf(other));
  if (kept.some(([, copy]) => copy === text)) return [];

  const key = `${SET_ASIDE_PREFIX}${ordinalOf(kept.at(-1)?.[0] ?? '') + 1}:${source}`;
  let size = text.length;
  const dropped = kept.reverse().filter(([, copy], newer) => {
    size += copy.length;
    return newer + 1 >= MOST_PIECES || size > MOST_CHARACTERS;
  });
  return [[key, text], ...dropped.map(([old]): [string, null] => [old, null])];
}
