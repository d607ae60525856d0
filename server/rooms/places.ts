/**
 * Sorts items best first, and gives each its place. `keysOf` lists what is compared, in order, and lower is better.
 * Items with equal keys share a place, as in 1, 2, 2, 4.
 */
export function withPlaces<Item>(
  items: readonly Item[],
  keysOf: (item: Item) => readonly number[],
): (Item & { place: number })[] {
  const compare = (one: readonly number[], other: readonly number[]): number => {
    const index = one.findIndex((key, at) => key !== other[at]);
    return (one[index] ?? 0) - (other[index] ?? 0);
  };
  const sorted = items.map((item) => ({ item, keys: keysOf(item) })).sort((a, b) => compare(a.keys, b.keys));
  let place = 0;
  return sorted.map(({ item, keys }, index) => {
    const before = sorted[index - 1];
    if (!before || compare(before.keys, keys) !== 0) place = index + 1;
    return { ...item, place };
  });
}
