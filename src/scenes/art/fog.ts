import { range } from '../../engine/sea/cells.ts';
import { art, orb, rgba } from './art.ts';
import { scatterFor } from './scatter.ts';

/** From the hollows of a bank to its moonlit tops. Greyer and lighter than any sea, so that it is never taken for one. */
const [HOLLOW, BODY, TOP] = ['84,96,132', '118,130,166', '166,176,206'];

/** Banks that each cover a cell, and run together with their neighbours. */
export const FOG_BANKS = range(5).map((variant) =>
  art(`fog ${variant}`, 132, 132, (pen) => {
    const scatter = scatterFor(`fog ${variant}`);
    const puff = (x: number, y: number, radius: number, colour: string, alpha: number, core: number): void =>
      orb(pen, x, y, radius, [
        [core, rgba(colour, alpha)],
        [1, rgba(colour, 0)],
      ]);
    const puffs = range(9).map((index) => ({
      x: ((index % 3) - 1) * 31 + scatter(-6, 6),
      y: (Math.floor(index / 3) - 1) * 31 + scatter(-6, 6),
      radius: scatter(25, 29),
    }));
    puff(0, 0, 56, HOLLOW, 1, 0.8);
    for (const { x, y, radius } of puffs) puff(x, y, radius, HOLLOW, 0.95, 0.62);
    for (const { x, y, radius } of puffs)
      puff(x * 0.9 - 2, y * 0.9 - 3, radius * 1.05, BODY, scatter(0.35, 0.8), 0.25);
    for (const _ of range(5)) {
      const [x, y, radius] = [scatter(-26, 26), scatter(-26, 26), scatter(17, 28)];
      puff(x + 3, y + 6, radius, HOLLOW, 0.35, 0.4);
      puff(x, y, radius, BODY, 0.8, 0.6);
      puff(x - 3, y - 6, radius * 0.75, TOP, 0.5, 0.1);
    }
  }),
);
