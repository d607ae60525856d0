export const UNREADABLE_PREFIX = 'unreadable:';
const MAX_COPIES = 20;
const MAX_CHARACTERS = 250_000;

/** A null text removes the key. */
export type Write = readonly [key: string, text: string | null];

const sequenceOf = (key: string): number => Number.parseInt(key.slice(UNREADABLE_PREFIX.length), 10) || 0;

/** The writes that store a copy of unreadable text, and remove the oldest copies beyond the limits. */
export function writesToCopyUnreadable(
  stored: Record<string, string>,
  source: string,
  text: string,
): Write[] {
  const copies = Object.entries(stored)
    .filter(([key]) => key.startsWith(UNREADABLE_PREFIX))
    .sort(([one], [other]) => sequenceOf(one) - sequenceOf(other));
  if (copies.some(([, copy]) => copy === text)) return [];

  const key = `${UNREADABLE_PREFIX}${sequenceOf(copies.at(-1)?.[0] ?? '') + 1}:${source}`;
  let size = text.length;
  const dropped = copies.reverse().filter(([, copy], newerCount) => {
    size += copy.length;
    return newerCount + 1 >= MAX_COPIES || size > MAX_CHARACTERS;
  });
  return [[key, text], ...dropped.map(([old]): Write => [old, null])];
}
