import { PNG } from 'pngjs';
import type { Point, Size } from './driver.ts';

export type Box = Point & Size;

export interface Colour {
  readonly name: string;
  matches(red: number, green: number, blue: number): boolean;
}

export const FIERY: Colour = { name: 'fiery', matches: (red, _, blue) => red > 200 && red > blue + 70 };
export const RED: Colour = {
  name: 'red',
  matches: (red, green, blue) => red > 200 && green < 110 && blue < 110,
};
export const BLUE: Colour = {
  name: 'blue',
  matches: (red, green, blue) => blue > 200 && red < 110 && green < 170,
};
export const SEA: Colour = { name: 'sea blue', matches: (red, _, blue) => blue > 40 && blue > red * 2 };

/** The share of a box's pixels that have a colour, in a screenshot taken at pixel ratio 1. */
export function shareOf(screenshot: Buffer, box: Box, colour: Colour): number {
  const { width, data } = PNG.sync.read(screenshot);
  let count = 0;
  for (let y = Math.ceil(box.y); y < box.y + box.height; y++) {
    for (let x = Math.ceil(box.x); x < box.x + box.width; x++) {
      const at = (y * width + x) * 4;
      const [red = 0, green = 0, blue = 0] = data.subarray(at, at + 3);
      if (colour.matches(red, green, blue)) count++;
    }
  }
  return count / (box.width * box.height);
}
