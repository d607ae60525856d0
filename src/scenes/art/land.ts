import { type Cell, positionOf, range } from '../../engine/board/cells.ts';
import type { Scenery } from '../../game/canvas/scenery.ts';
import { type Art, art, CELL, type Ctx, disc, PALETTE, rgba, shadowed, TAU } from './canvas-drawing.ts';
import { seededRandom } from './seeded-random.ts';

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
function fillContour(ctx: Ctx, mounds: readonly Mound[], radius: number, colour: string): void {
  const random = seededRandom('coast');
  ctx.beginPath();
  for (const { x, y } of mounds) {
    const start = random(0, TAU);
    for (const lobe of range(LOBES + 1)) {
      const angle = start + (TAU * lobe) / LOBES;
      const away = lobe === LOBES ? 0 : radius * random(0.3, 0.55);
      const [across, down, reach] = [
        x + Math.cos(angle) * away,
        y + Math.sin(angle) * away,
        radius * random(0.42, 0.56),
      ];
      ctx.moveTo(across + reach, down);
      ctx.arc(across, down, reach, 0, TAU);
    }
  }
  ctx.fillStyle = colour;
  ctx.fill();
}

/** All the land of a board in one picture. */
export function landArt(size: number, land: readonly Cell[], [shore, ground, heights]: Scenery['land']): Art {
  const side = size * CELL + MARGIN;
  return art(`land ${size} ${land} ${ground}`, side, side, (ctx) => {
    const [mounds, random] = [moundsOf(size, land), seededRandom('heights')];
    shadowed(ctx, rgba(PALETTE.aqua, 0.9), 14, () => fillContour(ctx, mounds, 52, rgba(PALETTE.aqua, 0.35)));
    fillContour(ctx, mounds, 49, rgba(PALETTE.foam, 0.75));
    fillContour(ctx, mounds, 46, rgba(shore));
    shadowed(ctx, rgba(PALETTE.deep, 0.55), 3, () => fillContour(ctx, mounds, 36, rgba(ground)), 3);
    for (const mound of mounds.flatMap((each) => [each, each, each])) {
      const [x, y, radius] = [mound.x + random(-19, 19), mound.y + random(-19, 19), random(6, 11)];
      shadowed(ctx, rgba(PALETTE.deep, 0.6), 3, () => disc(ctx, x, y, radius, rgba(heights)), 3);
      disc(ctx, x - radius * 0.25, y - radius * 0.3, radius * 0.55, rgba(PALETTE.white, 0.16));
    }
  });
}
