import { range } from '../../engine/sea/cells.ts';
import type { Gun } from '../../ui/ships/designs.ts';
import { drawingOf, type Model } from '../../ui/ships/drawing.ts';
import { turret } from '../../ui/ships/fittings.ts';
import type { Shape } from '../../ui/ships/shapes.ts';
import {
  type Art,
  art,
  blot,
  CELL,
  PALETTE,
  type Pen,
  polyline,
  rgba,
  shadowed,
  stroke,
  TAU,
} from './art.ts';
import { scatterFor } from './scatter.ts';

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

function drawShapes(pen: Pen, shapes: readonly Shape[], paint?: string): void {
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  for (const { d, fill, stroke: edge, width = 1 } of shapes) {
    const path = new Path2D(d);
    if (fill) {
      pen.fillStyle = painted(fill, paint);
      pen.fill(path);
    }
    if (!edge) continue;
    pen.strokeStyle = edge;
    pen.lineWidth = width;
    pen.stroke(path);
  }
}

const shipSized = (name: string, { length, variant }: Model, paint: (pen: Pen) => void): Art =>
  art(`${name} ${length} ${variant}`, length * CELL + 40, CELL + 24, paint);

/** Draws soot on the deck around one cell, and a hole in each side of the hull. */
function damage(pen: Pen, { length }: Model, beam: number, part: number): void {
  const scatter = scatterFor(`damage ${length} ${part}`);
  const x = (part + 0.5 - length / 2) * CELL;
  pen.globalCompositeOperation = 'source-atop';
  for (const _ of range(6)) blot(pen, x + scatter(-30, 30), scatter(-beam, beam), scatter(26, 40), CHAR, 0.9);
  for (const side of HALVES) {
    const at = x + side * scatter(4, 16);
    pen.beginPath();
    polyline(
      pen,
      range(7).map((tooth) => [
        at + (tooth - 3) * 7,
        side * (beam + 3 - (tooth % 2 ? scatter(12, 19) : tooth % 6 ? 7 : 0)),
      ]),
    );
    pen.globalCompositeOperation = 'source-atop';
    pen.strokeStyle = rgba(flame);
    pen.lineWidth = 5;
    pen.stroke();
    pen.globalCompositeOperation = 'destination-out';
    pen.fillStyle = '#000';
    pen.fill();
  }
}

/** `hits` holds the indices of the hit cells, counted from the stern. */
export function hullArt(model: Model, paint?: string, hits: readonly number[] = []): Art {
  return shipSized(`hull ${paint} ${hits}`, model, (pen) => {
    const { shapes, beam } = drawingOf(model);
    drawShapes(pen, shapes, paint);
    for (const part of hits) damage(pen, model, beam, part);
  });
}

export function turretArt({ barrels, size }: Gun, paint: string | undefined): Art {
  return art(`turret ${barrels} ${size} ${paint}`, 70 * size, 34 * size, (pen) =>
    drawShapes(pen, turret(barrels, size), paint),
  );
}

/** The foam at the waterline, and the ship's shadow on it. */
export function foamArt(model: Model): Art {
  return shipSized('foam', model, (pen) => {
    const hull = new Path2D(drawingOf(model).outline);
    pen.lineJoin = 'round';
    pen.lineWidth = 9;
    pen.strokeStyle = rgba(foam, 0.55);
    shadowed(pen, rgba(aqua, 0.9), 14, () => pen.stroke(hull));
    pen.fillStyle = 'rgba(0,6,16,0.9)';
    shadowed(pen, 'rgba(0,6,16,0.9)', 6, () => pen.fill(hull), 7);
  });
}

export function outlineArt(model: Model): Art {
  return shipSized('outline', model, (pen) => {
    const half = (model.length * CELL) / 2 - 3;
    shadowed(pen, rgba(alarm), 10, () =>
      stroke(pen, rgba(alarm), 5, () => pen.roundRect(-half, -45, half * 2, 90, 22)),
    );
    pen.fillStyle = rgba(alarm, 0.2);
    pen.fill();
  });
}

/** The x at which a hull breaks. It lies between two cells, so that their marks do not hide the break. */
export function breachOf({ length }: Model): number {
  return length % 2 === 0 ? 0 : length === 1 ? -4 : 50;
}

function breakOff(pen: Pen, model: Model, half: Half): void {
  const tear = [-62, -22, -8, 6, 20, 62].map(
    (y, index) => [breachOf(model) + (index % 2 ? 8 : -7), y] as const,
  );
  const beyond = -half * model.length * CELL;
  pen.globalCompositeOperation = 'source-atop';
  shadowed(pen, rgba(flame), 14, () => stroke(pen, rgba(amber), 9, () => polyline(pen, tear)));
  pen.globalCompositeOperation = 'destination-out';
  pen.fillStyle = '#000';
  pen.beginPath();
  polyline(pen, [...tear, [beyond, 62], [beyond, -62]]);
  pen.fill();
}

export function halfArt(model: Model, half: Half, paint: string | undefined): Art {
  return shipSized(`half ${half} ${paint}`, model, (pen) => {
    drawShapes(pen, drawingOf(model).shapes, paint);
    breakOff(pen, model, half);
  });
}

/** Half of a charred hull. Its edge glows, because a wreck should stand out more than any other mark. */
export function wreckArt(model: Model, half: Half): Art {
  return shipSized(`wreck ${half}`, model, (pen) => {
    const { shapes, outline, guns } = drawingOf(model);
    const scatter = scatterFor(`wreck ${model.length} ${model.variant}`);
    const reach = (model.length * CELL) / 2;
    drawShapes(pen, shapes);
    for (const { x, y, barrels, size } of guns) {
      pen.save();
      pen.translate(x, y);
      pen.rotate(scatter(0, TAU));
      drawShapes(pen, turret(barrels, size));
      pen.restore();
    }
    pen.globalCompositeOperation = 'source-atop';
    pen.fillStyle = 'rgba(44,20,16,0.7)';
    pen.fillRect(-reach, -CELL, reach * 2, CELL * 2);
    for (const _ of range(model.length * 3))
      blot(pen, scatter(-reach, reach), scatter(-22, 22), scatter(14, 26), black, 0.5);
    pen.globalCompositeOperation = 'source-over';
    pen.strokeStyle = rgba(flame);
    pen.lineWidth = 4.5;
    shadowed(pen, rgba(flame), 12, () => pen.stroke(new Path2D(outline)));
    breakOff(pen, model, half);
  });
}

/** Oil on the water, with the fire's light on it. */
export function slickArt({ length }: Model): Art {
  return art(`slick ${length}`, length * CELL + 50, CELL + 50, (pen) => {
    const scatter = scatterFor(`slick ${length}`);
    for (const [colour, radius, alpha] of [
      [flame, 66, 0.36],
      ['6,2,10', 46, 0.8],
    ] as const)
      for (const step of range(length * 3))
        blot(pen, (step + 0.5 - length * 1.5) * (CELL / 3.3), scatter(-9, 9), radius, colour, alpha);
  });
}
