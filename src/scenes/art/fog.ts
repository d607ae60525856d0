import { type Position, range } from '../../engine/sea/cells.ts';
import { type Art, around, art, CELL, orb, type Pen, rgba } from './art.ts';
import { scatterFor } from './scatter.ts';

/** From the hollows of the fog to its moonlit tops. Greyer and lighter than any sea, so that it is never taken for one. */
const [HOLLOW, BODY, TOP] = ['44,52,86', '92,104,140', '178,188,216'];

// Each cell shows its part of one endless cloud, so that neighbours join. The cloud repeats after `BANKS`
// cells along a row, and each row is `SHIFT` cells further on: the repeats then lie on no line of the grid.
export const BANKS = 13;
const SHIFT = 5;
const SIDE = 128;

export const bankOf = ({ row, col }: Position): number => (col + SHIFT * row) % BANKS;

const scatter = scatterFor('fog');
/** The large ones first, with finer ones over them. */
const BILLOWS = [
  [5, 125, 1],
  [9, 66, 0.75],
  [16, 34, 0.42],
].flatMap(([count = 0, size = 0, strength = 0]) =>
  range(count).map((index) => ({
    x: ((index + scatter(0, 1)) / count) * BANKS * CELL,
    y: scatter(-50, 50),
    radius: size * scatter(0.7, 1.2),
    strength: strength * scatter(0.6, 1),
  })),
);

function puff(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  colour: string,
  alpha: number,
  core: number,
): void {
  orb(pen, x, y, radius, [
    [core, rgba(colour, alpha)],
    [1, rgba(colour, 0)],
  ]);
}

/** A cell's worth of cover, with a ragged edge. */
function cover(pen: Pen, bank: number): void {
  const ragged = scatterFor(`fog ${bank}`);
  around(pen, 4, () => {
    for (const along of [-37, -12, 13]) puff(pen, along, 37 + ragged(-6, 1), ragged(23, 27), BODY, 1, 0.62);
  });
  pen.fillStyle = rgba(BODY);
  pen.beginPath();
  pen.roundRect(-48, -48, 96, 96, 12);
  pen.fill();
}

export function fogArt(bank: number): Art {
  return art(`fog ${bank}`, SIDE, SIDE, (pen) => {
    cover(pen, bank);
    pen.globalCompositeOperation = 'source-atop';
    const length = BANKS * CELL;
    for (const { x, y, radius, strength } of BILLOWS) {
      for (const rows of [-2, -1, 0, 1, 2]) {
        const ahead = x - (bank + SHIFT * rows) * CELL;
        const [across, down] = [ahead - Math.round(ahead / length) * length, y + rows * CELL];
        if (Math.max(Math.abs(across) - radius * 1.5, Math.abs(down) - radius * 1.3) > SIDE / 2) continue;
        pen.save();
        pen.translate(across, down);
        pen.scale(1.3, 0.9);
        puff(pen, radius * 0.08, radius * 0.36, radius * 0.95, HOLLOW, strength * 0.9, 0.3);
        puff(pen, 0, 0, radius * 0.82, BODY, strength * 0.7, 0.75);
        puff(pen, -radius * 0.06, -radius * 0.16, radius * 0.72, TOP, strength * 0.75, 0.25);
        pen.restore();
      }
    }
  });
}
