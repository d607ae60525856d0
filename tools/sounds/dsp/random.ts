import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Draws a number between two bounds. */
export type Random = (low: number, high: number) => number;

/** Each sound has its own stream, so that changing one recipe leaves the others as they were. */
export function randomFor(name: string): Random {
  const seed = [...name].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 0);
  const generator = mersenne(seed);
  return (low, high) => low + (high - low) * uniformFloat32(generator);
}
