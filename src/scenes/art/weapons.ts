import { tile } from './board.ts';
import {
  type Art,
  around,
  art,
  CELL,
  circle,
  disc,
  FONT,
  PALETTE,
  polyline,
  rgba,
  segment,
  shadowed,
  softDisc,
  stroke,
  TAU,
  withStops,
} from './canvas-drawing.ts';

const { amber, aqua, deep, foam, sonar, white } = PALETTE;

/** Overlapping radars get different colours. Their outlines and numbers are also offset. */
export const SCAN_COLOURS = [sonar, '206,170,255', '255,236,140'] as const;

export const TARGETED = art('targeted', 100, 100, (ctx) => {
  ctx.scale(0.94, 0.94);
  tile(ctx, amber, 0.22);
});

/** The marker of a picked cell. Its middle is empty, so that the odds under it stay legible. */
export const PICKED = art('picked', 130, 130, (ctx) =>
  shadowed(ctx, rgba(deep), 6, () => {
    circle(ctx, 43, rgba(amber), 7);
    around(ctx, 4, () => stroke(ctx, rgba(amber), 7, () => segment(ctx, 38, 0, 54, 0)));
  }),
);

/** Seen from above, running to the right. */
export const TORPEDO = art('torpedo', 120, 50, (ctx) => {
  ctx.fillStyle = '#9fb5c8';
  polyline(ctx, [
    [-44, -15],
    [-24, 0],
    [-44, 15],
  ]);
  ctx.fill();
  ctx.beginPath();
  ctx.roundRect(-38, -9, 80, 18, 9);
  ctx.fillStyle = withStops(ctx.createLinearGradient(0, -9, 0, 9), [
    [0, '#f6fcff'],
    [0.5, '#b9cddd'],
    [1, '#53687d'],
  ]);
  shadowed(ctx, rgba(deep, 0.9), 6, () => ctx.fill(), 3);
  ctx.save();
  ctx.clip();
  ctx.fillStyle = '#ff5a3c';
  ctx.fillRect(24, -9, 20, 18);
  ctx.fillStyle = rgba(deep, 0.55);
  for (const x of [-18, 18]) ctx.fillRect(x, -9, 2.5, 18);
  ctx.restore();
});

/** The foam that a torpedo leaves in one cell. */
export const WAKE = art('wake', 130, 70, (ctx) => {
  for (const side of [-1, 1])
    stroke(ctx, rgba(foam, 0.55), 3, () => segment(ctx, -56, side * 24, 56, side * 14));
  ctx.scale(1, 0.26);
  softDisc(ctx, 0, 0, 65, foam, 1);
  softDisc(ctx, 0, 0, 65, aqua, 0.6);
});

/** A radar's beam with its afterglow, which trails anticlockwise. */
export const BEAM = art('beam', 320, 320, (ctx) => {
  const slices = 40;
  for (let slice = 0; slice < slices; slice++) {
    ctx.beginPath();
    ctx.moveTo(0, 0);
    ctx.arc(0, 0, 150, (-(slice + 1) * TAU) / 3 / slices, 0);
    ctx.fillStyle = rgba(sonar, 0.022);
    ctx.fill();
  }
  shadowed(ctx, rgba(sonar), 10, () => stroke(ctx, rgba(white), 4, () => segment(ctx, 0, 0, 150, 0)));
});

export const SCOPE = art('scope', 320, 320, (ctx) => {
  disc(ctx, 0, 0, 150, 'rgba(2,34,28,0.7)');
  for (const radius of [50, 100]) circle(ctx, radius, rgba(sonar, 0.4), 2);
  around(ctx, 4, () => stroke(ctx, rgba(sonar, 0.3), 2, () => segment(ctx, 0, 0, 150, 0)));
  around(ctx, 36, () => stroke(ctx, rgba(sonar, 0.8), 2, () => segment(ctx, 142, 0, 150, 0)));
  shadowed(ctx, rgba(sonar), 8, () => circle(ctx, 150, rgba(sonar), 4));
});

export const BLIP = art('blip', 60, 60, (ctx) => {
  softDisc(ctx, 0, 0, 30, sonar, 0.9);
  disc(ctx, 0, 0, 10, rgba(white));
});

/** An outline around a block of cells, drawn `inset` inside its edge. */
export function scanOutlineArt(columns: number, rows: number, colour: string, inset: number): Art {
  const [width, height] = [columns * CELL - 2 * inset, rows * CELL - 2 * inset];
  return art(`scan ${columns} ${rows} ${colour}`, columns * CELL + 20, rows * CELL + 20, (ctx) => {
    shadowed(ctx, rgba(deep), 5, () =>
      stroke(ctx, rgba(colour), 5, () => ctx.roundRect(-width / 2, -height / 2, width, height, 14)),
    );
    ctx.fillStyle = rgba(colour, 0.09);
    ctx.fill();
  });
}

export function scanCountArt(count: number, colour: string): Art {
  return art(`count ${count} ${colour}`, 70, 70, (ctx) => {
    shadowed(ctx, rgba(deep), 6, () => disc(ctx, 0, 0, 25, rgba(colour)));
    ctx.font = `700 42px ${FONT}`;
    ctx.textAlign = 'center';
    ctx.fillStyle = rgba(deep);
    ctx.fillText(String(count), 0, 15);
  });
}
