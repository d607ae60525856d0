// The parts that stand on a ship's deck. Each part is positioned by its centre.

import { range } from '../../engine/board/cells.ts';
import {
  box,
  type Corner,
  DARK_STEEL,
  INK,
  line,
  outlined,
  pill,
  polygon,
  raised,
  rotated,
  SHADE,
  type Shape,
  STEEL,
  symmetric,
  WHITE,
} from './shapes.ts';

const GLASS = '#7ff6ff';
const SIGNAL_RED = '#e8504f';

/** One side of a rectangle with cut corners. `rake` is the size of the cut at the front. */
function block(length: number, half: number, rake: number): Corner[] {
  const end = length / 2;
  return [
    [-end, half - 3],
    [3 - end, half],
    [end - rake, half],
    [end, half - rake * 0.7],
  ];
}

const rectangle = (from: number, to: number, half: number): Corner[] => [
  [from, -half],
  [to, -half],
  [to, half],
  [from, half],
];

export function house(x: number, length: number, half: number, y = 0): Shape[] {
  return raised((shift) => symmetric(block(length, half, 5), x + shift, y + shift), STEEL);
}

export function bridge(x: number, half: number, y = 0): Shape[] {
  const length = half * 1.7;
  const reach = half * 0.72;
  const windows = `M${x + length / 2 - 9} ${y - reach}l5.5 ${reach * 0.55}v${reach * 0.9}l-5.5 ${reach * 0.55}`;
  return [
    ...raised((shift) => symmetric(block(length, half, 9), x + shift, y + shift), WHITE, 4),
    line(windows, INK, 5),
    line(windows, GLASS, 2.6),
    outlined(box(x - 4, y, 2.6, half * 1.7), WHITE, 0.8),
    outlined(pill(x - 4, y, 3.4), STEEL),
  ];
}

export function funnel(x: number, radius: number, band = DARK_STEEL, y = 0): Shape[] {
  return [
    ...raised((shift) => pill(x + shift, y + shift, radius, radius * 0.7), WHITE, 4),
    { d: pill(x, y, radius * 0.62, radius * 0.7), fill: INK, stroke: band, width: radius * 0.34 },
  ];
}

export const redFunnel = (x: number, radius: number): Shape[] => funnel(x, radius, SIGNAL_RED);

export function dome(x: number, y: number, radius: number): Shape[] {
  return raised((shift) => pill(x + shift, y + shift, radius), WHITE, 2.5);
}

/** A lifeboat on each side. */
export function boats(x: number, out: number): Shape[] {
  return [-out, out].flatMap((y) => [
    outlined(pill(x, y, 3.4, 13), WHITE, 0.8),
    { d: box(x, y, 12, 3), fill: SIGNAL_RED },
  ]);
}

export function lifebuoy(x: number): Shape[] {
  return [line(pill(x, 0, 4.5), INK, 4.6), line(pill(x, 0, 4.5), SIGNAL_RED, 3)];
}

export function helipad(x: number, half: number): Shape[] {
  return [
    { d: box(x, 0, half * 2.3, half * 2), fill: '#2d4452', stroke: WHITE, width: 0.8 },
    line(pill(x, 0, half * 0.72), WHITE, 1.5),
    line(`M${x - 4} -5v10m8-10v10m-8-5h8`, WHITE, 2.2),
  ];
}

export function silos(x: number, columns: number, rows: number): Shape[] {
  const lids = range(columns * rows).map((index) =>
    box(
      x + ((index % columns) - (columns - 1) / 2) * 7,
      (Math.floor(index / columns) - (rows - 1) / 2) * 7,
      5,
      5,
    ),
  );
  return [outlined(box(x, 0, columns * 7 + 3, rows * 7 + 3), DARK_STEEL), { d: lids.join(''), fill: WHITE }];
}

/** A launcher on each side, angled outward. */
export function tubes(x: number, out: number, length: number): Shape[] {
  const tube = (from: number, to: number): Corner[] => rectangle(from, to, 4.5);
  return [-1, 1].flatMap((side) => [
    ...raised(
      (shift) => polygon(rotated(tube(-length / 2, length / 2), side * 9, x + shift, side * out + shift)),
      STEEL,
      2,
    ),
    outlined(polygon(rotated(tube(length / 2 - 5, length / 2), side * 9, x, side * out)), SIGNAL_RED, 0.8),
  ]);
}

export function crane(x: number, reach: number): Shape[] {
  const jib = `M${x} 0l${-reach} -7`;
  return [
    line(`M${x} 3l${-reach} -3`, SHADE, 5),
    line(jib, INK, 6),
    line(jib, '#ffd451', 4),
    ...dome(x, 0, 5.5),
  ];
}

/** Racks of mines or depth charges. */
export function racks(x: number, count: number, out: number): Shape[] {
  const drums = range(count).flatMap((index) => [-out, out].map((y) => pill(x + index * 7.5, y, 3.2)));
  return [{ d: drums.join(''), fill: INK, stroke: STEEL, width: 0.8 }];
}

export function planks(from: number, to: number, half: number): Shape[] {
  const seams = range(Math.floor(half / 2.5) + 1).map((index) => `M${from} ${index * 5 - half}H${to}`);
  return [line(seams.join(''), '#4a2c1040', 0.8)];
}

const HALF_JET: readonly Corner[] = [
  [15, 0],
  [4, 3],
  [-5, 13],
  [-8, 13],
  [-7, 3],
  [-13, 7],
  [-14, 0],
];

export function jet(x: number, y: number, degrees: number): Shape[] {
  const corners = [...HALF_JET, ...HALF_JET.map(([a, b]): Corner => [a, -b]).reverse()];
  return raised((shift) => polygon(rotated(corners, degrees, x + shift, y + shift)), WHITE, 2);
}

export function runway(x: number, length: number, degrees: number): Shape[] {
  const strip = (from: number, to: number, half: number): string =>
    polygon(rotated(rectangle(from, to, half), degrees, x, -5));
  const dashes = range(Math.floor(length / 26)).map((index) => {
    const from = index * 26 + 10 - length / 2;
    return strip(from, from + 14, 1);
  });
  return [
    { d: strip(-length / 2, length / 2, 13), fill: '#33465f', stroke: WHITE, width: 1.2 },
    { d: dashes.join(''), fill: WHITE },
  ];
}

/** A turret with its pivot at the origin, pointing to the right. */
export function turret(barrels: number, size: number): Shape[] {
  const scaled = (corners: readonly Corner[]): Corner[] => corners.map(([x, y]) => [x * size, y * size]);
  const guns = range(barrels).map((index) =>
    box(20 * size, (index - (barrels - 1) / 2) * 7.5 * size, 28 * size, (barrels > 1 ? 5.5 : 7) * size),
  );
  const shield = scaled([
    [-14, 6],
    [-10, 11],
    [3, 12],
    [13, 7],
  ]);
  const roof = scaled([
    [-9, 6],
    [4, 6.5],
  ]);
  return [
    { d: pill(0, 0, 15 * size), fill: SHADE },
    // The barrels are dark to show against a deck, with a light edge to show against the sea.
    { d: guns.join(''), fill: INK, stroke: STEEL, width: 0.8 },
    outlined(symmetric(shield), STEEL, 1.2),
    { d: symmetric(roof), fill: WHITE },
  ];
}
