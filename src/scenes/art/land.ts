import { type Cell, positionOf, range } from '../../engine/sea/cells.ts';
import type { Scenery } from '../../game/canvas/scenery.ts';
import { type Art, art, CELL, disc, PALETTE, type Pen, rgba, shadowed, TAU } from './art.ts';
import { scatterFor } from './scatter.ts';

interface Mound {
  readonly x: number;
  readonly y: number;
}

const MARGIN = 40;
const LOBES = 7;

/** A mound on each land cell and between adjacent ones, so that neighbours merge into one island. */
function moundsOf(size: number, land: readonly Cell[]): Mound[] {
  const has = (cell: Cell): boolean => land.includes(cell);
  return land.flatMap((cell) => {
    const { row, col } = positionOf(size, cell);
    const [x, y] = [(col - 0.5 - size / 2) * CELL, (row - 0.5 - size / 2) * CELL];
    const [right, below] = [col < size && has(cell + 1), has(cell + size)];
    return [
      { x, y },
      ...(right ? [{ x: x + CELL / 2, y }] : []),
      ...(below ? [{ x, y: y + CELL / 2 }] : []),
      ...(right && below && has(cell + size + 1) ? [{ x: x + CELL / 2, y: y + CELL / 2 }] : []),
    ];
  });
}

/** Fills one contour of all the islands as one path, so that it casts one shadow. All contours have the same shape. */
function fillContour(pen: Pen, mounds: readonly Mound[], radius: number, colour: string): void {
  const scatter = scatterFor('coast');
  pen.beginPath();
  for (const { x, y } of mounds) {
    const start = scatter(0, TAU);
    for (const lobe of range(LOBES + 1)) {
      const angle = start + (TAU * lobe) / LOBES;
      const away = lobe === LOBES ? 0 : radius * scatter(0.3, 0.55);
      const [across, down, reach] = [
        x + Math.cos(angle) * away,
        y + Math.sin(angle) * away,
        radius * scatter(0.42, 0.56),
      ];
      pen.moveTo(across + reach, down);
      pen.arc(across, down, reach, 0, TAU);
    }
  }
  pen.fillStyle = colour;
  pen.fill();
}

/** All the land of a board in one picture. */
export function landArt(size: number, land: readonly Cell[], [shore, ground, heights]: Scenery['land']): Art {
  const side = size * CELL + MARGIN;
  return art(`land ${size} ${land} ${ground}`, side, side, (pen) => {
    const [mounds, scatter] = [moundsOf(size, land), scatterFor('heights')];
    shadowed(pen, rgba(PALETTE.aqua, 0.9), 14, () => fillContour(pen, mounds, 52, rgba(PALETTE.aqua, 0.35)));
    fillContour(pen, mounds, 49, rgba(PALETTE.foam, 0.75));
    fillContour(pen, mounds, 46, rgba(shore));
    shadowed(pen, rgba(PALETTE.deep, 0.55), 3, () => fillContour(pen, mounds, 36, rgba(ground)), 3);
    for (const mound of mounds.flatMap((each) => [each, each, each])) {
      const [x, y, radius] = [mound.x + scatter(-19, 19), mound.y + scatter(-19, 19), scatter(6, 11)];
      shadowed(pen, rgba(PALETTE.deep, 0.6), 3, () => disc(pen, x, y, radius, rgba(heights)), 3);
      disc(pen, x - radius * 0.25, y - radius * 0.3, radius * 0.55, rgba(PALETTE.white, 0.16));
    }
  });
}
