export type Ctx = CanvasRenderingContext2D;

/** Art is drawn in hundredths of a cell, with the origin at its centre. */
export const CELL = 100;

/** A picture drawn in code. Colour and glow are painted in, because the Canvas renderer has no tint or filters. */
export interface Art {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly paint: (ctx: Ctx) => void;
}

export function art(name: string, width: number, height: number, paint: (ctx: Ctx) => void): Art {
  return { name, width, height, paint };
}

export const TAU = Math.PI * 2;
export const FONT = '"Chakra Petch", sans-serif';

const pageStyle = getComputedStyle(document.documentElement);
const fromPage = (name: string): string =>
  pageStyle.getPropertyValue(`--${name}-rgb`).trim().replace(/\s+/g, ',');

/** The colours of the page's `palette.css`, as `r,g,b`. */
export const PALETTE = {
  deep: fromPage('deep'),
  foam: fromPage('foam'),
  mist: fromPage('mist'),
  aqua: fromPage('aqua'),
  sonar: fromPage('sonar'),
  gold: fromPage('gold'),
  amber: fromPage('amber'),
  flame: fromPage('flame'),
  alarm: fromPage('alarm'),
  white: '255,255,255',
  black: '0,0,0',
} as const;

export function rgba(colour: string, alpha = 1): string {
  return `rgba(${colour},${alpha})`;
}

export type Stops = readonly (readonly [number, string])[];

export function withStops(gradient: CanvasGradient, stops: Stops): CanvasGradient {
  for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
  return gradient;
}

export function disc(ctx: Ctx, x: number, y: number, radius: number, fill: string | CanvasGradient): void {
  ctx.fillStyle = fill;
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, TAU);
  ctx.fill();
}

export function gradientDisc(ctx: Ctx, x: number, y: number, radius: number, stops: Stops): void {
  disc(ctx, x, y, radius, withStops(ctx.createRadialGradient(x, y, 0, x, y, radius), stops));
}

/** A disc that fades to transparent at its rim. */
export function softDisc(
  ctx: Ctx,
  x: number,
  y: number,
  radius: number,
  colour: string,
  alpha: number,
): void {
  gradientDisc(ctx, x, y, radius, [
    [0, rgba(colour, alpha)],
    [0.45, rgba(colour, alpha * 0.5)],
    [1, rgba(colour, 0)],
  ]);
}

export function stroke(ctx: Ctx, colour: string, width: number, trace: () => void): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.lineCap = 'round';
  ctx.lineJoin = 'round';
  ctx.beginPath();
  trace();
  ctx.stroke();
}

export function circle(ctx: Ctx, radius: number, colour: string, width: number): void {
  stroke(ctx, colour, width, () => ctx.arc(0, 0, radius, 0, TAU));
}

export function segment(ctx: Ctx, x1: number, y1: number, x2: number, y2: number): void {
  ctx.moveTo(x1, y1);
  ctx.lineTo(x2, y2);
}

export function polyline(ctx: Ctx, points: readonly (readonly [number, number])[]): void {
  for (const [index, [x, y]] of points.entries()) ctx[index === 0 ? 'moveTo' : 'lineTo'](x, y);
}

/** Draws with a shadow or glow. Canvas shadows ignore the transform, so their sizes are scaled here. */
export function shadowed(ctx: Ctx, colour: string, blur: number, draw: () => void, drop = 0): void {
  const { a, b } = ctx.getTransform();
  const scale = Math.hypot(a, b);
  ctx.save();
  ctx.shadowColor = colour;
  ctx.shadowBlur = blur * scale;
  ctx.shadowOffsetX = drop * scale * 0.7;
  ctx.shadowOffsetY = drop * scale;
  draw();
  ctx.restore();
}

/** Repeats a drawing at even angles about the centre. */
export function around(ctx: Ctx, times: number, draw: (index: number) => void): void {
  for (let index = 0; index < times; index++) {
    ctx.save();
    ctx.rotate((TAU * index) / times);
    draw(index);
    ctx.restore();
  }
}

export type RandomRange = (from: number, to: number) => number;

export const between: RandomRange = (from, to) => from + Math.random() * (to - from);
