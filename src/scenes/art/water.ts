// Splashes, waves and wakes.
import { range } from '../../engine/sea/cells.ts';
import {
  type Art,
  around,
  art,
  blot,
  CELL,
  circle,
  disc,
  orb,
  PALETTE,
  rgba,
  stroke,
  withStops,
} from './art.ts';
import { scatterFor } from './scatter.ts';

const { aqua, foam, deep, white } = PALETTE;

/** Foam that is left on the surface. */
export const WASH = art('wash', 130, 130, (pen) => {
  const scatter = scatterFor('wash');
  blot(pen, 0, 0, 62, aqua, 0.6);
  around(pen, 16, () =>
    stroke(pen, rgba(foam, scatter(0.4, 0.9)), scatter(2, 5), () =>
      pen.arc(0, 0, scatter(14, 54), 0, scatter(0.4, 1)),
    ),
  );
  around(pen, 30, () => disc(pen, scatter(8, 58), 0, scatter(1, 3.5), rgba(foam, scatter(0.4, 0.9))));
});

/** The ring of spikes that a shell throws up, from above. */
export const CROWN = art('crown', 200, 200, (pen) => {
  const scatter = scatterFor('crown');
  pen.fillStyle = withStops(pen.createRadialGradient(0, 0, 26, 0, 0, 96), [
    [0, rgba(aqua, 0)],
    [0.2, rgba(aqua, 0.9)],
    [0.45, rgba(foam)],
    [1, rgba(white)],
  ]);
  around(pen, 17, () => {
    const reach = scatter(66, 90);
    pen.beginPath();
    pen.moveTo(24, -6);
    pen.lineTo(50, -11);
    pen.quadraticCurveTo(56, -2, reach, 0);
    pen.quadraticCurveTo(56, 2, 50, 11);
    pen.lineTo(24, 6);
    pen.arc(reach + 3, 0, scatter(2, 4.5), 0, 7);
    pen.fill();
  });
});

/** One wave, with a lit crest and a dark trough behind it. */
export const SWELL = art('swell', 200, 200, (pen) =>
  orb(pen, 0, 0, 100, [
    [0.6, rgba(deep, 0)],
    [0.8, rgba(deep, 0.4)],
    [0.9, rgba(aqua, 0.4)],
    [0.95, rgba(foam, 0.8)],
    [1, rgba(aqua, 0)],
  ]),
);

/** Columns of water, with their base at the picture's lower edge. */
export const PLUMES = range(3).map((variant) =>
  art(`plume ${variant}`, 190, 260, (pen) => {
    const scatter = scatterFor(`plume ${variant}`);
    pen.translate(0, 112);
    const JETS = 13;
    for (const jet of range(JETS)) {
      // Draw the outermost jets first, so that the tallest and whitest are in front.
      const lean = (jet % 2 ? 1 : -1) * (1 - jet / (JETS - 1)) * scatter(0.75, 1);
      const [foot, tip, height] = [lean * 20, lean * 82, (1 - Math.abs(lean) * 0.7) * scatter(165, 222)];
      const half = scatter(11, 16);
      pen.fillStyle = withStops(pen.createLinearGradient(0, 10, 0, -height), [
        [0, rgba(aqua, 0.2)],
        [0.18, rgba(jet < 6 ? '58,168,204' : aqua)],
        [0.6, rgba(jet < 6 ? '170,230,244' : foam)],
        [1, rgba(white)],
      ]);
      pen.beginPath();
      pen.moveTo(foot - half, 10);
      pen.quadraticCurveTo(foot - half * 1.2, -height * 0.6, tip, -height);
      pen.quadraticCurveTo(foot + half * 1.2, -height * 0.6, foot + half, 10);
      pen.fill();
      for (const drop of range(4))
        disc(pen, tip + scatter(-9, 9), -height + drop * 13 - 8, scatter(2, 5.5), rgba(white, 0.95));
    }
  }),
);

export const DROPLET = art('droplet', 14, 14, (pen) =>
  orb(pen, 0, 0, 6, [
    [0, '#fff'],
    [0.6, rgba(foam, 0.9)],
    [1, rgba(aqua, 0)],
  ]),
);

export const BUBBLE = art('bubble', 22, 22, (pen) => {
  disc(pen, 0, 0, 8, rgba(aqua, 0.18));
  circle(pen, 8, rgba(foam, 0.85), 1.8);
  disc(pen, -3, -3, 1.8, '#fff');
});

/** The V-shaped wake of a ship. The bow is at the middle of the picture's right edge. */
export function wakeArt(length: number): Art {
  const reach = (length + 3) * CELL;
  const spread = 75 + length * 16;
  return art(`wake ${length}`, reach, spread * 2 + 20, (pen) => {
    const scatter = scatterFor(`wake ${length}`);
    pen.translate(reach / 2 - 8, 0);
    for (let along = 0; along < 1; along += 9 / reach) {
      const [x, fade] = [-along * (reach - 30), (1 - along) ** 1.4];
      for (const side of [-1, 1]) {
        const y = side * (spread * along ** 0.62 + scatter(-4, 4) * along);
        blot(pen, x, y * 0.9, 10 + along * 14, aqua, fade * 0.3);
        stroke(pen, rgba(foam, fade * scatter(0.4, 0.95)), scatter(2, 5), () => {
          pen.moveTo(x, y);
          pen.lineTo(x - scatter(8, 26), y - side * scatter(-2, 7) * along);
        });
      }
      blot(pen, x - 20, scatter(-8, 8), 26, aqua, fade * 0.2);
    }
  });
}
