// Splashes, waves and wakes.
import { range } from '../../engine/board/cells.ts';
import {
  type Art,
  around,
  art,
  CELL,
  circle,
  disc,
  gradientDisc,
  PALETTE,
  rgba,
  softDisc,
  stroke,
  withStops,
} from './canvas-drawing.ts';
import { seededRandom } from './seeded-random.ts';

const { aqua, foam, deep, white } = PALETTE;

/** Foam that is left on the surface. */
export const WASH = art('wash', 130, 130, (ctx) => {
  const random = seededRandom('wash');
  softDisc(ctx, 0, 0, 62, aqua, 0.6);
  around(ctx, 16, () =>
    stroke(ctx, rgba(foam, random(0.4, 0.9)), random(2, 5), () =>
      ctx.arc(0, 0, random(14, 54), 0, random(0.4, 1)),
    ),
  );
  around(ctx, 30, () => disc(ctx, random(8, 58), 0, random(1, 3.5), rgba(foam, random(0.4, 0.9))));
});

/** The ring of spikes that a shell throws up, from above. */
export const CROWN = art('crown', 200, 200, (ctx) => {
  const random = seededRandom('crown');
  ctx.fillStyle = withStops(ctx.createRadialGradient(0, 0, 26, 0, 0, 96), [
    [0, rgba(aqua, 0)],
    [0.2, rgba(aqua, 0.9)],
    [0.45, rgba(foam)],
    [1, rgba(white)],
  ]);
  around(ctx, 17, () => {
    const reach = random(66, 90);
    ctx.beginPath();
    ctx.moveTo(24, -6);
    ctx.lineTo(50, -11);
    ctx.quadraticCurveTo(56, -2, reach, 0);
    ctx.quadraticCurveTo(56, 2, 50, 11);
    ctx.lineTo(24, 6);
    ctx.arc(reach + 3, 0, random(2, 4.5), 0, 7);
    ctx.fill();
  });
});

/** One wave, with a lit crest and a dark trough behind it. */
export const SWELL = art('swell', 200, 200, (ctx) =>
  gradientDisc(ctx, 0, 0, 100, [
    [0.6, rgba(deep, 0)],
    [0.8, rgba(deep, 0.4)],
    [0.9, rgba(aqua, 0.4)],
    [0.95, rgba(foam, 0.8)],
    [1, rgba(aqua, 0)],
  ]),
);

/** Columns of water, with their base at the picture's lower edge. */
export const PLUMES = range(3).map((variant) =>
  art(`plume ${variant}`, 190, 260, (ctx) => {
    const random = seededRandom(`plume ${variant}`);
    ctx.translate(0, 112);
    const JETS = 13;
    for (const jet of range(JETS)) {
      // Draw the outermost jets first, so that the tallest and whitest are in front.
      const lean = (jet % 2 ? 1 : -1) * (1 - jet / (JETS - 1)) * random(0.75, 1);
      const [foot, tip, height] = [lean * 20, lean * 82, (1 - Math.abs(lean) * 0.7) * random(165, 222)];
      const half = random(11, 16);
      ctx.fillStyle = withStops(ctx.createLinearGradient(0, 10, 0, -height), [
        [0, rgba(aqua, 0.2)],
        [0.18, rgba(jet < 6 ? '58,168,204' : aqua)],
        [0.6, rgba(jet < 6 ? '170,230,244' : foam)],
        [1, rgba(white)],
      ]);
      ctx.beginPath();
      ctx.moveTo(foot - half, 10);
      ctx.quadraticCurveTo(foot - half * 1.2, -height * 0.6, tip, -height);
      ctx.quadraticCurveTo(foot + half * 1.2, -height * 0.6, foot + half, 10);
      ctx.fill();
      for (const drop of range(4))
        disc(ctx, tip + random(-9, 9), -height + drop * 13 - 8, random(2, 5.5), rgba(white, 0.95));
    }
  }),
);

export const DROPLET = art('droplet', 14, 14, (ctx) =>
  gradientDisc(ctx, 0, 0, 6, [
    [0, '#fff'],
    [0.6, rgba(foam, 0.9)],
    [1, rgba(aqua, 0)],
  ]),
);

export const BUBBLE = art('bubble', 22, 22, (ctx) => {
  disc(ctx, 0, 0, 8, rgba(aqua, 0.18));
  circle(ctx, 8, rgba(foam, 0.85), 1.8);
  disc(ctx, -3, -3, 1.8, '#fff');
});

/** The V-shaped wake of a ship. The bow is at the middle of the picture's right edge. */
export function wakeArt(length: number): Art {
  const reach = (length + 3) * CELL;
  const spread = 75 + length * 16;
  return art(`wake ${length}`, reach, spread * 2 + 20, (ctx) => {
    const random = seededRandom(`wake ${length}`);
    ctx.translate(reach / 2 - 8, 0);
    for (let along = 0; along < 1; along += 9 / reach) {
      const [x, fade] = [-along * (reach - 30), (1 - along) ** 1.4];
      for (const side of [-1, 1]) {
        const y = side * (spread * along ** 0.62 + random(-4, 4) * along);
        softDisc(ctx, x, y * 0.9, 10 + along * 14, aqua, fade * 0.3);
        stroke(ctx, rgba(foam, fade * random(0.4, 0.95)), random(2, 5), () => {
          ctx.moveTo(x, y);
          ctx.lineTo(x - random(8, 26), y - side * random(-2, 7) * along);
        });
      }
      softDisc(ctx, x - 20, random(-8, 8), 26, aqua, fade * 0.2);
    }
  });
}
