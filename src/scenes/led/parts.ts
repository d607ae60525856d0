import { range } from '../../engine/sea/cells.ts';
import { disc, FONT, orb, type Pen, polyline, type Stops, shadowed, stroke, withStops } from '../art/art.ts';
import type { Point } from '../stage-scene.ts';
import { type Band, bandsOf } from './bands.ts';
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

export function placed(pen: Pen, { x, y }: Point, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  draw();
  pen.restore();
}

export function block(
  pen: Pen,
  width: number,
  height: number,
  radius: number,
  fill: string | CanvasGradient,
): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.roundRect(-width / 2, -height / 2, width, height, radius);
  pen.fill();
}

/** A gradient from the top of a part to its bottom. */
function sheen(pen: Pen, height: number, stops: Stops): CanvasGradient {
  return withStops(pen.createLinearGradient(0, -height / 2, 0, height / 2), stops);
}

export function print(pen: Pen, text: string, x: number, y: number, size: number, colour = SILK): void {
  placed(pen, { x, y }, () => {
    // Draw the text large and scale it down, because WebKit spaces a tiny font unevenly.
    pen.scale(size / 100, size / 100);
    pen.font = `700 100px ${FONT}`;
    pen.fillStyle = colour;
    pen.textAlign = 'center';
    pen.fillText(text, 0, 35);
  });
}

/** Traces a path with its corners cut at 45°, as copper is routed. */
export function route(pen: Pen, path: Path): void {
  const points = path.flatMap(([x, y], index): [number, number][] => {
    const neighbours = [path[index - 1], path[index + 1]].filter((each) => each !== undefined);
    if (neighbours.length < 2) return [[x, y]];
    const cut = Math.min(3, ...neighbours.map(([nx, ny]) => Math.hypot(nx - x, ny - y) / 2));
    return neighbours.map(([nx, ny]) => {
      const share = cut / (Math.hypot(nx - x, ny - y) || 1);
      return [x + (nx - x) * share, y + (ny - y) * share];
    });
  });
  polyline(pen, points);
}

export function solder(pen: Pen, x: number, y: number, radius = 2.7): void {
  disc(pen, x, y, radius + 0.6, '#b9933f');
  orb(pen, x, y, radius, [
    [0, '#fafcfd'],
    [0.5, '#b6bec4'],
    [1, '#69737a'],
  ]);
}

export function via(pen: Pen, x: number, y: number): void {
  disc(pen, x, y, 2.3, '#d2ad55');
  disc(pen, x, y, 1, '#07200f');
}

export function paintResistor(pen: Pen, resistor: Resistor): void {
  placed(pen, resistor, () => {
    if (resistor.vertical) pen.rotate(Math.PI / 2);
    for (const end of [-LEAD, LEAD]) solder(pen, end, 0, 2.3);
    stroke(pen, '#d4dade', 1.1, () =>
      polyline(pen, [
        [-LEAD, 0],
        [LEAD, 0],
      ]),
    );
    const body = new Path2D();
    body.roundRect(-8.5, -3.7, 5.5, 7.4, 2.6);
    body.roundRect(3, -3.7, 5.5, 7.4, 2.6);
    body.rect(-5, -3.1, 10, 6.2);
    pen.fillStyle = '#e3c693';
    shadowed(pen, SHADE, 2, () => pen.fill(body), 1.6);
    pen.clip(body);
    bandsOf(resistor.ohms).forEach((band, index) => {
      pen.fillStyle = BAND_COLOURS[band];
      pen.fillRect(index < 3 ? -6.4 + index * 3.2 : 4.8, -4, 1.9, 8);
    });
    block(
      pen,
      18,
      8,
      0,
      sheen(pen, 8, [
        [0, '#0003'],
        [0.3, '#fff6'],
        [0.5, '#fff0'],
        [1, '#0006'],
      ]),
    );
  });
}

/** A TO-92 case, seen from above. */
export function paintTransistor(pen: Pen, at: Point, name: string): void {
  placed(pen, at, () => {
    const outline = (radius: number): void => {
      pen.beginPath();
      pen.arc(0, -2, radius, Math.PI * 0.82, Math.PI * 0.18);
      pen.closePath();
    };
    for (const x of [-4.2, 0, 4.2]) solder(pen, x, 4.5, 1.5);
    pen.fillStyle = sheen(pen, 16, [
      [0, '#50555b'],
      [0.35, '#24272b'],
      [1, '#101113'],
    ]);
    outline(7.6);
    shadowed(pen, SHADE, 3, () => pen.fill(), 2);
    print(pen, 'NPN', 0, -2, 4.4, '#aab0b6');
    print(pen, name, -16, -9, 6);
  });
}

export function paintChip(pen: Pen): void {
  for (const pin of range(CHIP.pinsASide)) {
    for (const side of [-1, 1]) {
      solder(pen, pinX(pin), CHIP.y + side * CHIP.pinReach, 2.3);
      placed(pen, { x: pinX(pin), y: CHIP.y + side * 12.6 }, () =>
        block(
          pen,
          3.8,
          4.6,
          0.8,
          sheen(pen, 5, [
            [0, '#f2f5f7'],
            [1, '#8d969d'],
          ]),
        ),
      );
    }
  }
  placed(pen, CHIP, () => {
    const length = CHIP.pinsASide * CHIP.pinPitch + 4;
    const plastic = sheen(pen, 23, [
      [0, '#54585e'],
      [0.1, '#2b2e32'],
      [0.88, '#1c1e21'],
      [1, '#08090a'],
    ]);
    shadowed(pen, SHADE, 4, () => block(pen, length, 23, 1.8, plastic), 2);
    pen.beginPath();
    pen.arc(-length / 2, 0, 4.2, -Math.PI / 2, Math.PI / 2);
    pen.fillStyle = '#0b0c0d';
    pen.fill();
    disc(pen, -length / 2 + 9, 6, 1.6, '#0e0f11');
    print(pen, 'MINIFLOTA  MF-25', 0, -3, 7.5, '#b4bac0');
    print(pen, '8-BIT MICROCONTROLLER', 0, 5.4, 4.6, '#868d94');
  });
}

/** The steel case of a tactile switch. The cap is a separate picture, because it moves. */
export function paintSwitch(pen: Pen, at: Point, side: number): void {
  placed(pen, at, () => {
    const corners = [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ] as const;
    for (const [across, down] of corners) solder(pen, across * side * 0.265, down * (side / 2 + 1.5), 2.4);
    shadowed(pen, SHADE, 4, () => block(pen, side, side, 2.5, '#16181a'), 2.4);
    block(
      pen,
      side - 2,
      side - 2,
      2,
      sheen(pen, side, [
        [0, '#eef2f4'],
        [0.5, '#b3bcc2'],
        [1, '#838d95'],
      ]),
    );
    for (const [across, down] of corners)
      disc(pen, across * side * 0.37, down * side * 0.37, side * 0.05, '#202326');
    disc(pen, 0, 0, side * 0.41, '#2b3034');
  });
}
