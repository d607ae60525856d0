// A ship is a list of flat shapes, which the page shows as SVG and the canvas paints. Lengths are in hundredths of
// a cell. The origin is the ship's centre, and the bow points right.

export interface Shape {
  /** SVG path data. */
  readonly d: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
}

export type Corner = readonly [x: number, y: number];

export const INK = '#0a1826';
export const SHADE = '#0a182659';
export const WHITE = '#f2faff';
export const STEEL = '#c9d9e6';
export const DARK_STEEL = '#53687d';

export const polygon = (corners: readonly Corner[]): string => `M${corners.join(' ')}z`;

/** A polygon made of `corners` and their mirror image across the horizontal line at `y`. */
export function symmetric(corners: readonly Corner[], x = 0, y = 0): string {
  const side = (sign: number): Corner[] => corners.map(([along, out]) => [x + along, y + sign * out]);
  return polygon([...side(-1), ...side(1).reverse()]);
}

export function rotated(corners: readonly Corner[], degrees: number, x: number, y: number): Corner[] {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const tenths = (value: number): number => Math.round(value * 10) / 10;
  return corners.map(([a, b]) => [tenths(x + a * cos - b * sin), tenths(y + a * sin + b * cos)]);
}

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x - width / 2} ${y - height / 2}h${width}v${height}h${-width}z`;

/** A circle, stretched horizontally by `length`. */
export function pill(x: number, y: number, radius: number, length = 0): string {
  const end = (rise: number): string => `a${radius} ${radius} 0 0 1 0 ${rise}`;
  return `M${x - length / 2} ${y - radius}h${length}${end(2 * radius)}h${-length}${end(-2 * radius)}z`;
}

export const outlined = (d: string, fill: string, width = 1): Shape => ({ d, fill, stroke: INK, width });
export const line = (d: string, stroke: string, width = 1): Shape => ({ d, stroke, width });

/** A shape that stands `height` above the deck, with its shadow. `outlineAt` is given the shadow's offset. */
export function raised(outlineAt: (shift: number) => string, fill: string, height = 3): Shape[] {
  return [{ d: outlineAt(height), fill: SHADE }, outlined(outlineAt(0), fill)];
}
