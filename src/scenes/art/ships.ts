import { required } from '../../engine/result.ts';
import { type Art, art, blot, CELL, PALETTE, type Pen, polyline, rgba, shadowed, stroke } from './art.ts';
import { scatterFor } from './scatter.ts';

const URLS = import.meta.glob<string>('../../../assets/art/ship-*.svg', { eager: true, import: 'default' });
const drawings = new Map<number, HTMLImageElement>();

export async function loadShipDrawings(): Promise<void> {
  await Promise.all(
    Object.entries(URLS).map(async ([path, url]) => {
      const image = new Image();
      image.src = url;
      await image.decode();
      drawings.set(Number(/(\d+)\.svg$/.exec(path)?.[1]), image);
    }),
  );
}

/** The drawing as pixels at the pen's scale. Browsers cast shadows from pixels alike, but not from SVG. */
function hullFor(pen: Pen, length: number, paint?: string): () => void {
  const { a: scale } = pen.getTransform();
  const hull = document.createElement('canvas');
  hull.width = Math.ceil(length * CELL * scale);
  hull.height = Math.ceil(CELL * scale);
  const brush = required(hull.getContext('2d'), '2D canvas');
  const draw = (): void =>
    brush.drawImage(required(drawings.get(length), 'ship drawing'), 0, 0, hull.width, hull.height);
  draw();
  if (paint) {
    brush.globalCompositeOperation = 'color';
    brush.fillStyle = rgba(paint);
    brush.fillRect(0, 0, hull.width, hull.height);
    brush.globalCompositeOperation = 'multiply';
    brush.fillStyle = rgba(paint, 0.6);
    brush.fillRect(0, 0, hull.width, hull.height);
    brush.globalCompositeOperation = 'destination-in';
    draw();
  }
  return () => pen.drawImage(hull, (-length * CELL) / 2, -CELL / 2, length * CELL, CELL);
}

const shipSized = (name: string, length: number, paint: (pen: Pen) => void): Art =>
  art(`${name} ${length}`, length * CELL + 40, CELL + 30, paint);

export function hullArt(length: number, paint: string | undefined): Art {
  return shipSized(`hull ${paint}`, length, (pen) =>
    shadowed(pen, 'rgba(0,6,16,0.75)', 7, hullFor(pen, length, paint), 6),
  );
}

export function foamArt(length: number): Art {
  return shipSized('foam', length, (pen) => {
    const hull = hullFor(pen, length);
    shadowed(pen, rgba(PALETTE.aqua, 0.8), 16, hull);
    pen.scale(1 + 0.06 / length, 1.14);
    shadowed(pen, rgba(PALETTE.foam), 5, hull);
    pen.globalCompositeOperation = 'source-in';
    pen.fillStyle = rgba('200,240,250', 0.62);
    pen.fillRect(-length * CELL, -CELL, length * CELL * 2, CELL * 2);
  });
}

export function outlineArt(length: number): Art {
  return shipSized('outline', length, (pen) => {
    const half = (length * CELL) / 2 - 3;
    shadowed(pen, rgba(PALETTE.red), 10, () =>
      stroke(pen, rgba(PALETTE.red), 5, () => pen.roundRect(-half, -45, half * 2, 90, 22)),
    );
    pen.fillStyle = rgba(PALETTE.red, 0.2);
    pen.fill();
  });
}

export function wreckArt(length: number): Art {
  return shipSized('wreck', length, (pen) => {
    const scatter = scatterFor(`wreck ${length}`);
    const half = (length * CELL) / 2;
    hullFor(pen, length)();
    pen.globalCompositeOperation = 'source-atop';
    pen.fillStyle = 'rgba(12,24,36,0.6)';
    pen.fillRect(-half, -CELL, half * 2, CELL * 2);
    for (let scorch = 0; scorch < length * 3; scorch++) {
      blot(pen, scatter(-half, half), scatter(-22, 22), scatter(14, 26), PALETTE.black, 0.45);
    }
    pen.globalCompositeOperation = 'destination-out';
    const breach = length % 2 === 0 ? 0 : length === 1 ? -22 : 50;
    stroke(pen, '#000', 4, () =>
      polyline(
        pen,
        [-45, -20, -6, 8, 22, 45].map((y, index) => [breach + (index % 2 ? 6 : -5), y]),
      ),
    );
    pen.globalCompositeOperation = 'destination-over';
    pen.scale(1, 0.95 / length);
    blot(pen, 0, 0, half + 18, '0,4,10', 0.75);
  });
}
