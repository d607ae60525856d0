import { range } from '../../engine/board/cells.ts';
import type { Scenery } from '../../game/canvas/scenery.ts';
import { type Art, around, art, disc, PALETTE, rgba, softDisc, TAU, withStops } from './canvas-drawing.ts';
import { seededRandom } from './seeded-random.ts';

export const depthsArt = ({ near, far }: Scenery): Art =>
  art(`depths ${near}`, 256, 256, (ctx) => {
    ctx.fillStyle = withStops(ctx.createLinearGradient(-40, -128, 40, 128), [
      [0, rgba(far)],
      [1, rgba(near)],
    ]);
    ctx.fillRect(-128, -128, 256, 256);
    softDisc(ctx, -70, -90, 170, '60,120,180', 0.16);
    softDisc(ctx, 40, 70, 130, '20,140,150', 0.16);
    ctx.fillStyle = withStops(ctx.createRadialGradient(0, 0, 90, 0, 0, 190), [
      [0, rgba(PALETTE.deep, 0)],
      [1, rgba(PALETTE.deep, 0.6)],
    ]);
    ctx.fillRect(-128, -128, 256, 256);
  });

const TILE = 512;
/** Each wave costs one pass over the tile before the first frame, so there are few. */
const WAVES = 20;

/** The slope, towards the moon, of a sum of waves. Each wave fits the tile a whole number of times. */
function slopes(): Float32Array {
  const random = seededRandom('swell');
  // Sharp crests and broad troughs: the derivative of exp(sin).
  const profile = Float32Array.from(range(TILE), (step) => {
    const phase = (TAU * step) / TILE;
    return Math.cos(phase) * Math.exp(0.9 * Math.sin(phase) - 0.4);
  });
  const field = new Float32Array(TILE * TILE);
  for (let wave = 0; wave < WAVES; wave++) {
    const frequency = 3 * 1.165 ** wave;
    const heading = 1.3 + random(-1, 1) * 0.7;
    const across = Math.round(Math.cos(heading) * frequency);
    const down = Math.round(Math.sin(heading) * frequency);
    const strength = Math.cos(heading - 1.1) * frequency ** -0.3;
    const offset = Math.floor(random(0, TILE));
    for (let y = 0, index = 0; y < TILE; y++) {
      for (let x = 0, step = offset + down * y; x < TILE; x++, index++, step += across) {
        field[index] = (field[index] as number) + strength * (profile[step & (TILE - 1)] as number);
      }
    }
  }
  return field;
}

/** The slopes as a seamless grey texture. This writes pixels directly, so render it only at scale 1. */
export const SLOPES = art('slopes', TILE, TILE, (ctx) => {
  const image = ctx.createImageData(TILE, TILE);
  const { data } = image;
  data.fill(255);
  const field = slopes();
  for (let index = 0; index < field.length; index++)
    data[index * 4] = data[index * 4 + 1] = data[index * 4 + 2] = 128 + (field[index] as number) * 25;
  ctx.putImageData(image, 0, 0);
});

export const GLINT = art('glint', 40, 40, (ctx) => {
  softDisc(ctx, 0, 0, 10, PALETTE.aqua, 0.5);
  around(ctx, 2, () => {
    ctx.scale(1, 0.07);
    softDisc(ctx, 0, 0, 20, PALETTE.foam, 1);
  });
  ctx.save();
  ctx.scale(0.1, 1);
  softDisc(ctx, 0, 0, 11, PALETTE.foam, 1);
  ctx.restore();
  disc(ctx, 0, 0, 1.4, '#fff');
});
