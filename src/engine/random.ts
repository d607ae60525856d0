import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { required } from './result.ts';

export interface Random {
  /** A whole number from 0 up to, not including, `limit`. */
  below(limit: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

/** 32-bit FNV-1a with a final mix, so that similar texts give unrelated numbers. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/**
 * A random stream for one seed and one purpose. Streams are independent, so drawing more from one never changes
 * another. The output must never change, because shared seeds depend on it.
 */
export function randomFor(seed: string, purpose: string): Random {
  const state = [0, 1, 2, 3].map((word) => hashText(`${word}:${purpose}:${seed}`));
  const generator = xoroshiro128plusFromState(state);
  const below = (limit: number): number => uniformInt(generator, 0, limit - 1);
  return { below, pick: (items) => required(items[below(items.length)], 'item to pick') };
}
