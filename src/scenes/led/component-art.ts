import { range } from '../../engine/board/cells.ts';
import {
  type Ctx,
  disc,
  FONT,
  gradientDisc,
  polyline,
  type Stops,
  segment,
  shadowed,
  stroke,
  withStops,
} from '../art/canvas-drawing.ts';
import type { Point } from '../views/geometry.ts';
import { type Band, bandsOf } from './resistor-bands.ts';
import { CHIP, LEAD, type Path, pinX, type Resistor } from './wiring.ts';

export const SILK = 'rgba(240,248,240,0.92)';
const SHADE = 'rgba(0,14,4,0.6)';
const BAND_COLOURS: Record<Band, string> = {
  black: '#141414',
  brown: '#6b3512',
  red: '#d8231d',
  orange: '#f07a12',
  yellow: '#f2d21c',
  green: '#1f9a3a',
  blue: '#1f55c8',
  violet: '#8436b8',
  grey: '#888',
  white: '#f4f4f4',
  gold: '#c29a2c',
};

export function placed(ctx: Ctx, { x, y }: Point, draw: () => void): void {
  ctx.save();
  ctx.translate(x, y);
  draw();
  ctx.restore();
}

export function block(
  ctx: Ctx,
  width: number,
  height: number,
  radius: number,
  fill: string | CanvasGradient,
): void {
  ctx.fillStyle = fill;
  ctx.beginPath();
  ctx.roundRect(-width / 2, -height / 2, width, height, radius);
  ctx.fill();
}

/** A gradient from the top of a part to its bottom. */
function sheen(ctx: Ctx, height: number, stops: Stops): CanvasGradient {
  return withStops(ctx.createLinearGradient(0, -height / 2, 0, height / 2), stops);
}

export function print(ctx: Ctx, text: string, x: number, y: number, size: number, colour = SILK): void {
  placed(ctx, { x, y }, () => {
    // Draw the text large and scale it down, because WebKit spaces a tiny font unevenly.
    ctx.scale(size / 100, size / 100);
    ctx.font = `700 100px ${FONT}`;
    ctx.fillStyle = colour;
    ctx.textAlign = 'center';
    ctx.fillText(text, 0, 35);
  });
}

/** Traces a path with its corners cut at 45°, as copper is routed. */
export function route(ctx: Ctx, path: Path): void {
  const points = path.flatMap(([x, y], index): [number, number][] => {
    const neighbours = [path[index - 1], path[index + 1]].filter((each) => each !== undefined);
    if (neighbours.length < 2) return [[x, y]];
    const cut = Math.min(3, ...neighbours.map(([nx, ny]) => Math.hypot(nx - x, ny - y) / 2));
    return neighbours.map(([nx, ny]) => {
      const share = cut / (Math.hypot(nx - x, ny - y) || 1);
      return [x + (nx - x) * share, y + (ny - y) * share];
    });
  });
  polyline(ctx, points);
}

export function solder(ctx: Ctx, x: number, y: number, radius = 2.7): void {
  disc(ctx, x, y, radius + 0.6, '#b9933f');
  gradientDisc(ctx, x, y, radius, [
    [0, '#fafcfd'],
    [0.5, '#b6bec4'],
    [1, '#69737a'],
  ]);
}

export function via(ctx: Ctx, x: number, y: number): void {
  disc(ctx, x, y, 2.3, '#d2ad55');
  disc(ctx, x, y, 1, '#07200f');
}

export function paintResistor(ctx: Ctx, resistor: Resistor): void {
  placed(ctx, resistor, () => {
    if (resistor.vertical) ctx.rotate(Math.PI / 2);
    for (const end of [-LEAD, LEAD]) solder(ctx, end, 0, 2.3);
    stroke(ctx, '#d4dade', 1.1, () => segment(ctx, -LEAD, 0, LEAD, 0));
    const body = new Path2D();
    body.roundRect(-8.5, -3.7, 5.5, 7.4, 2.6);
    body.roundRect(3, -3.7, 5.5, 7.4, 2.6);
    body.rect(-5, -3.1, 10, 6.2);
    ctx.fillStyle = '#e3c693';
    shadowed(ctx, SHADE, 2, () => ctx.fill(body), 1.6);
    ctx.clip(body);
    bandsOf(resistor.ohms).forEach((band, index) => {
      ctx.fillStyle = BAND_COLOURS[band];
      ctx.fillRect(index < 3 ? -6.4 + index * 3.2 : 4.8, -4, 1.9, 8);
    });
    block(
      ctx,
      18,
      8,
      0,
      sheen(ctx, 8, [
        [0, '#0003'],
        [0.3, '#fff6'],
        [0.5, '#fff0'],
        [1, '#0006'],
      ]),
    );
  });
}

/** A TO-92 case, seen from above. */
export function paintTransistor(ctx: Ctx, at: Point, name: string): void {
  placed(ctx, at, () => {
    const outline = (radius: number): void => {
      ctx.beginPath();
      ctx.arc(0, -2, radius, Math.PI * 0.82, Math.PI * 0.18);
      ctx.closePath();
    };
    for (const x of [-4.2, 0, 4.2]) solder(ctx, x, 4.5, 1.5);
    ctx.fillStyle = sheen(ctx, 16, [
      [0, '#50555b'],
      [0.35, '#24272b'],
      [1, '#101113'],
    ]);
    outline(7.6);
    shadowed(ctx, SHADE, 3, () => ctx.fill(), 2);
    print(ctx, 'NPN', 0, -2, 4.4, '#aab0b6');
    print(ctx, name, -16, -9, 6);
  });
}

export function paintChip(ctx: Ctx): void {
  for (const pin of range(CHIP.pinsASide)) {
    for (const side of [-1, 1]) {
      solder(ctx, pinX(pin), CHIP.y + side * CHIP.pinReach, 2.3);
      placed(ctx, { x: pinX(pin), y: CHIP.y + side * 12.6 }, () =>
        block(
          ctx,
          3.8,
          4.6,
          0.8,
          sheen(ctx, 5, [
            [0, '#f2f5f7'],
            [1, '#8d969d'],
          ]),
        ),
      );
    }
  }
  placed(ctx, CHIP, () => {
    const length = CHIP.pinsASide * CHIP.pinPitch + 4;
    const plastic = sheen(ctx, 23, [
      [0, '#54585e'],
      [0.1, '#2b2e32'],
      [0.88, '#1c1e21'],
      [1, '#08090a'],
    ]);
    shadowed(ctx, SHADE, 4, () => block(ctx, length, 23, 1.8, plastic), 2);
    ctx.beginPath();
    ctx.arc(-length / 2, 0, 4.2, -Math.PI / 2, Math.PI / 2);
    ctx.fillStyle = '#0b0c0d';
    ctx.fill();
    disc(ctx, -length / 2 + 9, 6, 1.6, '#0e0f11');
    print(ctx, 'MINIFLOTA  MF-25', 0, -3, 7.5, '#b4bac0');
    print(ctx, '8-BIT MICROCONTROLLER', 0, 5.4, 4.6, '#868d94');
  });
}

/** The steel case of a tactile switch. The cap is a separate picture, because it moves. */
export function paintSwitch(ctx: Ctx, at: Point, side: number): void {
  placed(ctx, at, () => {
    const corners = [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ] as const;
    for (const [across, down] of corners) solder(ctx, across * side * 0.265, down * (side / 2 + 1.5), 2.4);
    shadowed(ctx, SHADE, 4, () => block(ctx, side, side, 2.5, '#16181a'), 2.4);
    block(
      ctx,
      side - 2,
      side - 2,
      2,
      sheen(ctx, side, [
        [0, '#eef2f4'],
        [0.5, '#b3bcc2'],
        [1, '#838d95'],
      ]),
    );
    for (const [across, down] of corners)
      disc(ctx, across * side * 0.37, down * side * 0.37, side * 0.05, '#202326');
    disc(ctx, 0, 0, side * 0.41, '#2b3034');
  });
}
