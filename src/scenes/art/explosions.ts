import { range } from '../../engine/board/cells.ts';
import {
  type Art,
  around,
  art,
  disc,
  gradientDisc,
  PALETTE,
  polyline,
  rgba,
  softDisc,
  TAU,
  withStops,
} from './canvas-drawing.ts';
import { seededRandom } from './seeded-random.ts';

const { amber, flame, black } = PALETTE;

export const SHELL = art('shell', 260, 52, (ctx) => {
  ctx.fillStyle = withStops(ctx.createLinearGradient(-130, 0, 0, 0), [
    [0, rgba(flame, 0)],
    [0.6, rgba(flame, 0.7)],
    [1, rgba(amber)],
  ]);
  polyline(ctx, [
    [-130, 0],
    [0, -10],
    [0, 10],
  ]);
  ctx.fill();
  softDisc(ctx, 2, 0, 26, amber, 0.9);
  ctx.scale(1.7, 1);
  gradientDisc(ctx, 2, 0, 9, [
    [0, '#fff'],
    [0.7, '#fff1c9'],
    [1, rgba(amber)],
  ]);
});

export const SHADOW = art('shadow', 44, 44, (ctx) => softDisc(ctx, 0, 0, 22, black, 0.65));

/** A jagged star, for the first instant of a blast. */
export const FLASH = art('flash', 200, 200, (ctx) => {
  const random = seededRandom('flash');
  const rays = range(22).map((index) => (index % 2 ? random(30, 40) : random(62, 98)));
  for (const [scale, colour] of [
    [1, rgba(flame)],
    [0.84, rgba(amber)],
    [0.62, '#fffbe8'],
  ] as const) {
    ctx.fillStyle = colour;
    ctx.beginPath();
    polyline(
      ctx,
      rays.map((radius, index) => {
        const angle = (index * TAU) / rays.length;
        return [Math.cos(angle) * radius * scale, Math.sin(angle) * radius * scale];
      }),
    );
    ctx.fill();
  }
});

/** Light cast on the water and the fog. It is blurry, so a small texture can be stretched. */
export function glowArt(colour: string): Art {
  return art(`glow ${colour}`, 100, 100, (ctx) => softDisc(ctx, 0, 0, 50, colour, 0.95));
}

/** A cluster of round puffs, in three shades from the rim to the centre. */
function billowArt(name: string, shades: readonly [string, string, string]): Art {
  return art(`billow ${name}`, 100, 100, (ctx) => {
    const random = seededRandom('billow');
    const puffs = range(7).map((index) => {
      const [angle, out] = [(index * TAU) / 6, index === 6 ? 0 : random(20, 26)];
      return [Math.cos(angle) * out, Math.sin(angle) * out, random(17, 23)] as const;
    });
    for (const [step, shade] of shades.entries()) {
      const [inward, scale] = [1 - step * 0.2, 1 - step * 0.21];
      for (const [x, y, radius] of puffs)
        gradientDisc(ctx, x * inward - step * 1.5, y * inward - step * 3, radius * scale, [
          [0.8, rgba(shade)],
          [1, rgba(shade, 0)],
        ]);
    }
  });
}

export const BILLOWS = {
  core: billowArt('core', [amber, '255,232,140', '255,253,236']),
  fire: billowArt('fire', ['206,48,18', flame, amber]),
  smoke: billowArt('smoke', ['20,18,26', '44,40,50', '74,66,72']),
};

export const FLAME = art('flame', 44, 70, (ctx) => {
  const tongue = new Path2D('M3-33C2-16 17-8 17 10a17 19 0 0 1-34 0C-17-8-4-12 3-33z');
  for (const colour of [rgba(flame, 0.9), rgba(amber), '#fff3c0']) {
    ctx.fillStyle = colour;
    ctx.fill(tongue);
    ctx.transform(0.66, 0, 0, 0.66, 0, 7);
  }
});

export const SMOKE = art('smoke', 80, 80, (ctx) => {
  const random = seededRandom('smoke');
  around(ctx, 6, (index) =>
    softDisc(ctx, random(8, 16), 0, random(18, 24), index % 2 ? '58,56,66' : '18,18,26', 0.7),
  );
});

/** A torn plate, hot along one edge. */
export const DEBRIS = art('debris', 30, 30, (ctx) => {
  polyline(ctx, [
    [-12, -5],
    [-1, -9],
    [12, -3],
    [5, 2],
    [7, 8],
    [-8, 6],
  ]);
  ctx.fillStyle = '#1b2230';
  ctx.fill();
  ctx.strokeStyle = rgba(amber);
  ctx.lineWidth = 2;
  ctx.stroke();
  disc(ctx, -3, -1, 2, '#9fb5c8');
});
