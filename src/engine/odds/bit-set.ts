/** A set of small non-negative integers, with 32 members in each word. */
export type BitSet = Int32Array;

export function has(bits: BitSet, member: number): boolean {
  return ((bits[member >> 5] ?? 0) & (1 << member)) !== 0;
}

export function add(bits: BitSet, member: number): void {
  bits[member >> 5] = (bits[member >> 5] ?? 0) | (1 << member);
}

export function remove(bits: BitSet, member: number): void {
  bits[member >> 5] = (bits[member >> 5] ?? 0) & ~(1 << member);
}

export function addAll(bits: BitSet, others: BitSet): void {
  for (let word = 0; word < bits.length; word++) bits[word] = (bits[word] ?? 0) | (others[word] ?? 0);
}

export function keepOnly(bits: BitSet, others: BitSet): void {
  for (let word = 0; word < bits.length; word++) bits[word] = (bits[word] ?? 0) & (others[word] ?? 0);
}

/** Writes the members of `bits` that are not in `others` into `target`, which may be `bits` itself. */
export function subtract(target: BitSet, bits: BitSet, others: BitSet): void {
  for (let word = 0; word < bits.length; word++) target[word] = (bits[word] ?? 0) & ~(others[word] ?? 0);
}

export function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** A range of whole words, from `from` up to but not including `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export function countIn(bits: BitSet, { from, to }: Span): number {
  let count = 0;
  for (let word = from; word < to; word++) count += bitCount(bits[word] ?? 0);
  return count;
}

/** The span's member at index `rank`, in ascending order. */
export function memberAt(bits: BitSet, { from, to }: Span, rank: number): number {
  let toSkip = rank;
  for (let word = from; word < to; word++) {
    let rest = bits[word] ?? 0;
    const count = bitCount(rest);
    if (toSkip < count) {
      for (; toSkip > 0; toSkip--) rest &= rest - 1;
      return word * 32 + lowestBit(rest);
    }
    toSkip -= count;
  }
  throw new RangeError('The set has too few members');
}

export function membersOf(bits: BitSet, { from, to }: Span = { from: 0, to: bits.length }): number[] {
  const members: number[] = [];
  for (let word = from; word < to; word++) {
    for (let rest = bits[word] ?? 0; rest !== 0; rest &= rest - 1) members.push(word * 32 + lowestBit(rest));
  }
  return members;
}
