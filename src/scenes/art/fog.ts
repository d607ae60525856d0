import { type Position, range } from '../../engine/sea/cells.ts';
import { type Art, around, art, CELL, orb, type Pen, rgba } from './art.ts';
import { scatterFor } from './scatter.ts';

// Each cell shows its part of one tiling cloud, so that neighbours join. The cloud repeats every `FOG_TILES` cells
// along a row. Each row is offset by `SHIFT` cells, so that the repeats do not line up with the grid.
export const BANKS = 13;
const SHIFT = 5;
const LENGTH = BANKS * CELL;
const SIDE = 122;

/** The fog's colours, darkest first. They are greyer and lighter than any sea, so fog is never mistaken for water. */
const [HOLLOW, BODY, TOP] = ['46,57,86', '88,103,136', '160,176,204'];

export const bankOf = ({ row, col }: Position): number => (col + SHIFT * row) % BANKS;

interface Patch {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

function patches(name: string, count: number, smallest: number, largest: number): Patch[] {
  const scatter = scatterFor(name);
  return range(count).map((index) => ({
    x: ((index + scatter(0, 1)) / count) * LENGTH,
    y: scatter(-50, 50),
    radius: scatter(smallest, largest),
  }));
}

const BILLOWS = [...patches('billows', 15, 44, 70), ...patches('curls', 24, 20, 36)];
const SHADOWS = patches('shadows', 2, 130, 170);

/** The patches that overlap a tile, relative to its centre and sorted from top to bottom. */
function over(bank: number, all: readonly Patch[]): Patch[] {
  return all
    .flatMap(({ x, y, radius }) =>
      [-2, -1, 0, 1, 2].map((rows) => {
        const ahead = x - (bank + SHIFT * rows) * CELL;
        return { x: ahead - Math.round(ahead / LENGTH) * LENGTH, y: y + rows * CELL, radius };
      }),
    )
    .filter(({ x, y, radius }) => Math.max(Math.abs(x), Math.abs(y)) < SIDE / 2 + radius * 1.3)
    .sort((one, other) => one.y - one.radius - (other.y - other.radius));
}

function puff(pen: Pen, { x, y, radius }: Patch, colour: string, alpha: number, core: number): void {
  orb(pen, x, y, radius, [
    [core, rgba(colour, alpha)],
    [1, rgba(colour, 0)],
  ]);
}

/** Fills one cell with the base colour, with a scalloped edge. */
function cover(pen: Pen, bank: number): void {
  const scatter = scatterFor(`fog ${bank}`);
  around(pen, 4, () => {
    for (const along of [-38, -13, 13])
      puff(pen, { x: along + scatter(-2, 2), y: scatter(33, 39), radius: scatter(18, 22) }, BODY, 1, 0.85);
  });
  pen.fillStyle = rgba(BODY);
  pen.fillRect(-44, -44, 88, 88);
}

/** A puff that is lit on top and fades out below, so that puffs overlap like scales. */
function billow(pen: Pen, { x, y, radius }: Patch): void {
  puff(pen, { x, y: y - radius * 0.12, radius: radius * 1.18 }, HOLLOW, 0.3, 0.75);
  const light = pen.createLinearGradient(x - radius * 0.3, y - radius, x + radius * 0.2, y + radius * 0.8);
  light.addColorStop(0, rgba(TOP, 0.8));
  light.addColorStop(0.45, rgba(BODY, 0.95));
  light.addColorStop(1, rgba(BODY, 0));
  pen.fillStyle = light;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 7);
  pen.fill();
}

export function fogArt(bank: number): Art {
  return art(`fog ${bank}`, SIDE, SIDE, (pen) => {
    cover(pen, bank);
    pen.globalCompositeOperation = 'source-atop';
    for (const patch of over(bank, BILLOWS)) billow(pen, patch);
    for (const patch of over(bank, SHADOWS)) puff(pen, patch, HOLLOW, 0.4, 0.1);
  });
}
