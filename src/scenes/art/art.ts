export type Pen = CanvasRenderingContext2D;

/** Art is drawn in hundredths of a cell, with the origin at its centre. */
export const CELL = 100;

/** A picture drawn in code. Colour and glow are painted in, because the Canvas renderer has no tint or filters. */
export interface Art {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly paint: (pen: Pen) => void;
}

export function art(name: string, width: number, height: number, paint: (pen: Pen) => void): Art {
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

export function disc(pen: Pen, x: number, y: number, radius: number, fill: string | CanvasGradient): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.arc(x, y, radius, 0, TAU);
  pen.fill();
}

export function orb(pen: Pen, x: number, y: number, radius: number, stops: Stops): void {
  disc(pen, x, y, radius, withStops(pen.createRadialGradient(x, y, 0, x, y, radius), stops));
}

/** A disc that fades to transparent at its rim. */
export function blot(pen: Pen, x: number, y: number, radius: number, colour: string, alpha: number): void {
  orb(pen, x, y, radius, [
    [0, rgba(colour, alpha)],
    [0.45, rgba(colour, alpha * 0.5)],
    [1, rgba(colour, 0)],
  ]);
}

export function stroke(pen: Pen, colour: string, width: number, trace: () => void): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.beginPath();
  trace();
  pen.stroke();
}

export function circle(pen: Pen, radius: number, colour: string, width: number): void {
  stroke(pen, colour, width, () => pen.arc(0, 0, radius, 0, TAU));
}

export function polyline(pen: Pen, points: readonly (readonly [number, number])[]): void {
  for (const [index, [x, y]] of points.entries()) pen[index === 0 ? 'moveTo' : 'lineTo'](x, y);
}

/** Draws with a shadow or glow. Canvas shadows ignore the transform, so their sizes are scaled here. */
export function shadowed(pen: Pen, colour: string, blur: number, draw: () => void, drop = 0): void {
  const { a, b } = pen.getTransform();
  const scale = Math.hypot(a, b);
  pen.save();
  pen.shadowColor = colour;
  pen.shadowBlur = blur * scale;
  pen.shadowOffsetX = drop * scale * 0.7;
  pen.shadowOffsetY = drop * scale;
  draw();
  pen.restore();
}

/** Repeats a drawing at even angles about the centre. */
export function around(pen: Pen, times: number, draw: (index: number) => void): void {
  for (let index = 0; index < times; index++) {
    pen.save();
    pen.rotate((TAU * index) / times);
    draw(index);
    pen.restore();
  }
}

export type Scatter = (from: number, to: number) => number;

export const between: Scatter = (from, to) => from + Math.random() * (to - from);
