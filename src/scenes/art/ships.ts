import { range } from '../../engine/board/cells.ts';
import { turret } from '../../ui/ships/deck-parts.ts';
import type { Gun } from '../../ui/ships/designs.ts';
import { drawingOf, type Model } from '../../ui/ships/drawing.ts';
import type { Shape } from '../../ui/ships/shapes.ts';
import {
  type Art,
  art,
  CELL,
  type Ctx,
  PALETTE,
  polyline,
  rgba,
  shadowed,
  softDisc,
  stroke,
  TAU,
} from './canvas-drawing.ts';
import { seededRandom } from './seeded-random.ts';

const { aqua, foam, amber, flame, alarm, black } = PALETTE;
const CHAR = '30,20,20';

/** The two halves of a broken hull: -1 is the stern, and 1 the bow. */
export const HALVES = [-1, 1] as const;
export type Half = (typeof HALVES)[number];

/** Tints one of the drawing's colours with the player's paint. */
function painted(hex: string, paint: string | undefined): string {
  if (!paint || hex.length > '#rrggbb'.length) return hex;
  const light = Number.parseInt(hex.slice(3, 5), 16) / 255;
  const gloss = light ** 8 * 0.55;
  return rgba(
    paint
      .split(',')
      .map((channel) => Math.round(Number(channel) * light * (1 - gloss) + 255 * gloss))
      .join(),
  );
}

function drawShapes(ctx: Ctx, shapes: readonly Shape[], paint?: string): void {
  ctx.lineJoin = 'round';
  ctx.lineCap = 'round';
  for (const { d, fill, stroke: edge, width = 1 } of shapes) {
    const path = new Path2D(d);
    if (fill) {
      ctx.fillStyle = painted(fill, paint);
      ctx.fill(path);
    }
    if (!edge) continue;
    ctx.strokeStyle = edge;
    ctx.lineWidth = width;
    ctx.stroke(path);
  }
}

const shipSized = (name: string, { length, variant }: Model, paint: (ctx: Ctx) => void): Art =>
  art(`${name} ${length} ${variant}`, length * CELL + 40, CELL + 24, paint);

/** Draws soot on the deck around one cell, and a hole in each side of the hull. */
function damage(ctx: Ctx, { length }: Model, beam: number, part: number): void {
  const random = seededRandom(`damage ${length} ${part}`);
  const x = (part + 0.5 - length / 2) * CELL;
  ctx.globalCompositeOperation = 'source-atop';
  for (const _ of range(6))
    softDisc(ctx, x + random(-30, 30), random(-beam, beam), random(26, 40), CHAR, 0.9);
  for (const side of HALVES) {
    const at = x + side * random(4, 16);
    ctx.beginPath();
    polyline(
      ctx,
      range(7).map((tooth) => [
        at + (tooth - 3) * 7,
        side * (beam + 3 - (tooth % 2 ? random(12, 19) : tooth % 6 ? 7 : 0)),
      ]),
    );
    ctx.globalCompositeOperation = 'source-atop';
    ctx.strokeStyle = rgba(flame);
    ctx.lineWidth = 5;
    ctx.stroke();
    ctx.globalCompositeOperation = 'destination-out';
    ctx.fillStyle = '#000';
    ctx.fill();
  }
}

/** `hits` holds the indices of the hit cells, counted from the stern. */
export function hullArt(model: Model, paint?: string, hits: readonly number[] = []): Art {
  return shipSized(`hull ${paint} ${hits}`, model, (ctx) => {
    const { shapes, beam } = drawingOf(model);
    drawShapes(ctx, shapes, paint);
    for (const part of hits) damage(ctx, model, beam, part);
  });
}

export function turretArt({ barrels, size }: Gun, paint: string | undefined): Art {
  return art(`turret ${barrels} ${size} ${paint}`, 70 * size, 34 * size, (ctx) =>
    drawShapes(ctx, turret(barrels, size), paint),
  );
}

/** The foam at the waterline, and the ship's shadow on it. */
export function foamArt(model: Model): Art {
  return shipSized('foam', model, (ctx) => {
    const hull = new Path2D(drawingOf(model).outline);
    ctx.lineJoin = 'round';
    ctx.lineWidth = 9;
    ctx.strokeStyle = rgba(foam, 0.55);
    shadowed(ctx, rgba(aqua, 0.9), 14, () => ctx.stroke(hull));
    ctx.fillStyle = 'rgba(0,6,16,0.9)';
    shadowed(ctx, 'rgba(0,6,16,0.9)', 6, () => ctx.fill(hull), 7);
  });
}

export function outlineArt(model: Model): Art {
  return shipSized('outline', model, (ctx) => {
    const half = (model.length * CELL) / 2 - 3;
    shadowed(ctx, rgba(alarm), 10, () =>
      stroke(ctx, rgba(alarm), 5, () => ctx.roundRect(-half, -45, half * 2, 90, 22)),
    );
    ctx.fillStyle = rgba(alarm, 0.2);
    ctx.fill();
  });
}

/** The x at which a hull breaks. It lies between two cells, so that their marks do not hide the break. */
export function breachOf({ length }: Model): number {
  return length % 2 === 0 ? 0 : length === 1 ? -4 : 50;
}

function breakOff(ctx: Ctx, model: Model, half: Half): void {
  const tear = [-62, -22, -8, 6, 20, 62].map(
    (y, index) => [breachOf(model) + (index % 2 ? 8 : -7), y] as const,
  );
  const beyond = -half * model.length * CELL;
  ctx.globalCompositeOperation = 'source-atop';
  shadowed(ctx, rgba(flame), 14, () => stroke(ctx, rgba(amber), 9, () => polyline(ctx, tear)));
  ctx.globalCompositeOperation = 'destination-out';
  ctx.fillStyle = '#000';
  ctx.beginPath();
  polyline(ctx, [...tear, [beyond, 62], [beyond, -62]]);
  ctx.fill();
}

export function halfArt(model: Model, half: Half, paint: string | undefined): Art {
  return shipSized(`half ${half} ${paint}`, model, (ctx) => {
    drawShapes(ctx, drawingOf(model).shapes, paint);
    breakOff(ctx, model, half);
  });
}

/** Half of a charred hull. Its edge glows, because a wreck should stand out more than any other mark. */
export function wreckArt(model: Model, half: Half): Art {
  return shipSized(`wreck ${half}`, model, (ctx) => {
    const { shapes, outline, guns } = drawingOf(model);
    const random = seededRandom(`wreck ${model.length} ${model.variant}`);
    const reach = (model.length * CELL) / 2;
    drawShapes(ctx, shapes);
    for (const { x, y, barrels, size } of guns) {
      ctx.save();
      ctx.translate(x, y);
      ctx.rotate(random(0, TAU));
      drawShapes(ctx, turret(barrels, size));
      ctx.restore();
    }
    ctx.globalCompositeOperation = 'source-atop';
    ctx.fillStyle = 'rgba(44,20,16,0.7)';
    ctx.fillRect(-reach, -CELL, reach * 2, CELL * 2);
    for (const _ of range(model.length * 3))
      softDisc(ctx, random(-reach, reach), random(-22, 22), random(14, 26), black, 0.5);
    ctx.globalCompositeOperation = 'source-over';
    ctx.strokeStyle = rgba(flame);
    ctx.lineWidth = 4.5;
    shadowed(ctx, rgba(flame), 12, () => ctx.stroke(new Path2D(outline)));
    breakOff(ctx, model, half);
  });
}

/** Oil on the water, with the fire's light on it. */
export function slickArt({ length }: Model): Art {
  return art(`slick ${length}`, length * CELL + 50, CELL + 50, (ctx) => {
    const random = seededRandom(`slick ${length}`);
    for (const [colour, radius, alpha] of [
      [flame, 66, 0.36],
      ['6,2,10', 46, 0.8],
    ] as const)
      for (const step of range(length * 3))
        softDisc(ctx, (step + 0.5 - length * 1.5) * (CELL / 3.3), random(-9, 9), radius, colour, alpha);
  });
}
