import { range } from '../../engine/cells.ts';
import {
  type Art,
  around,
  art,
  blot,
  CELL,
  circle,
  disc,
  orb,
  PALETTE,
  type Pen,
  polyline,
  rgba,
  shadowed,
  stroke,
  withStops,
} from './art.ts';
import { scatterFor } from './scatter.ts';

const { aqua, foam, amber, flame, red, deep, white } = PALETTE;

function brackets(pen: Pen, reach: number, arm: number, colour: string, width: number): void {
  around(pen, 4, () =>
    stroke(pen, colour, width, () =>
      polyline(pen, [
        [reach - arm, reach],
        [reach, reach],
        [reach, reach - arm],
      ]),
    ),
  );
}

export function gridArt(size: number): Art {
  const half = (size * CELL) / 2;
  return art(`grid ${size}`, half * 2 + 12, half * 2 + 12, (pen) => {
    const hairline = Math.max(1.3, 1 / pen.getTransform().a);
    pen.fillStyle = withStops(pen.createLinearGradient(-half, -half, half, half), [
      [0, 'rgba(14,84,128,0.34)'],
      [1, 'rgba(12,118,134,0.26)'],
    ]);
    pen.fillRect(-half, -half, half * 2, half * 2);
    stroke(pen, rgba(aqua, 0.22), hairline, () => {
      for (const line of range(size - 1).map((index) => (index + 1) * CELL - half)) {
        polyline(pen, [
          [line, -half],
          [line, half],
        ]);
        polyline(pen, [
          [-half, line],
          [half, line],
        ]);
      }
    });
    stroke(pen, rgba(aqua, 0.45), hairline * 1.3, () => pen.rect(-half, -half, half * 2, half * 2));
    brackets(pen, half, 34, rgba(aqua, 0.95), 4.5);
  });
}

/** One side of the light about a board that is under fire. It is stretched along each edge. */
export function edgeLightArt(colour: string): Art {
  return art(`edge ${colour}`, 100, 50, (pen) => {
    pen.fillStyle = withStops(pen.createLinearGradient(0, -25, 0, 25), [
      [0, rgba(colour, 0.95)],
      [0.07, rgba(colour, 0.9)],
      [0.09, rgba(colour, 0.3)],
      [0.45, rgba(colour, 0.08)],
      [1, rgba(colour, 0)],
    ]);
    pen.fillRect(-50, -25, 100, 50);
  });
}

export const HAZES = range(4).map((variant) =>
  art(`haze ${variant}`, 132, 132, (pen) => {
    const scatter = scatterFor(`haze ${variant}`);
    // Only the shadow is wanted, so the square that casts it lies outside the picture.
    const { a: scale } = pen.getTransform();
    pen.save();
    pen.shadowColor = 'rgba(132,176,206,0.26)';
    pen.shadowBlur = 13 * scale;
    pen.shadowOffsetX = 400 * scale;
    pen.fillRect(-449, -49, 98, 98);
    pen.restore();
    for (let wisp = 0; wisp < 9; wisp++) {
      pen.save();
      pen.translate(scatter(-26, 26), scatter(-40, 40));
      pen.rotate(-0.3);
      pen.scale(1, 0.5);
      blot(pen, 0, 0, scatter(24, 40), '190,220,238', scatter(0.04, 0.11));
      pen.restore();
    }
  }),
);

export const WATER_MARK = art('water mark', 80, 80, (pen) => {
  blot(pen, 0, 0, 34, deep, 0.4);
  shadowed(pen, rgba(aqua, 0.8), 8, () => circle(pen, 20, rgba('200,238,248', 0.92), 5.5));
  circle(pen, 31, rgba(aqua, 0.2), 2);
});

export const HIT_MARK = art('hit mark', 110, 110, (pen) => {
  blot(pen, 0, 0, 55, flame, 0.6);
  disc(pen, 0, 0, 23, 'rgba(40,8,0,0.75)');
  orb(pen, 0, 0, 19, [
    [0, '#fff8dc'],
    [0.5, rgba(amber)],
    [1, rgba(flame)],
  ]);
});

export const SUNK_MARK = art('sunk mark', 70, 70, (pen) => {
  blot(pen, 0, 0, 34, flame, 0.55);
  disc(pen, 0, 0, 15.5, 'rgba(20,4,0,0.85)');
  orb(pen, 0, 0, 12.5, [
    [0, '#ffe9b8'],
    [0.55, rgba(amber)],
    [1, rgba(flame)],
  ]);
});

export const CLEAR_MARK = art('clear mark', 40, 40, (pen) =>
  around(pen, 2, (index) => {
    pen.rotate((index * Math.PI) / 2);
    stroke(pen, 'rgb(122,176,196)', 4.5, () =>
      polyline(pen, [
        [-9, -9],
        [9, 9],
      ]),
    );
  }),
);

export const LATEST = art('latest', 104, 104, (pen) =>
  shadowed(pen, rgba(deep), 4, () => brackets(pen, 43, 15, rgba(white, 0.95), 5)),
);

export const RETICLE = art('reticle', 130, 130, (pen) =>
  shadowed(pen, rgba(aqua), 9, () => {
    around(pen, 4, () => {
      stroke(pen, rgba(foam), 4.5, () => pen.arc(0, 0, 35, 0.26, Math.PI / 2 - 0.26));
      stroke(pen, rgba(aqua), 4.5, () =>
        polyline(pen, [
          [22, 0],
          [50, 0],
        ]),
      );
    });
    disc(pen, 0, 0, 3.5, rgba(foam));
  }),
);

export const LANE = art('lane', 100, 100, (pen) => {
  pen.fillStyle = rgba(aqua, 0.13);
  pen.fillRect(-50, -50, 100, 100);
});

function tile(pen: Pen, colour: string, alpha: number): void {
  stroke(pen, rgba(colour, 0.95), 3.5, () => pen.roundRect(-46, -46, 92, 92, 10));
  pen.fillStyle = rgba(colour, alpha);
  pen.fill();
}

export const FREE_BERTH = art('free berth', 100, 100, (pen) => tile(pen, aqua, 0.2));
export const BARRED_BERTH = art('barred berth', 100, 100, (pen) => tile(pen, red, 0.4));

export const BARRED_SIGN = art('barred sign', 50, 50, (pen) => {
  shadowed(pen, rgba(deep), 5, () => disc(pen, 0, 0, 17, rgba(red)));
  stroke(pen, '#fff', 6, () =>
    polyline(pen, [
      [-8, 0],
      [8, 0],
    ]),
  );
});

/** Water that a placed ship keeps free. */
export const KEEP_CLEAR = art('keep clear', 100, 100, (pen) => {
  pen.fillStyle = rgba(deep, 0.22);
  pen.fillRect(-50, -50, 100, 100);
  stroke(pen, rgba(aqua, 0.13), 2.5, () => {
    for (let x = -150; x <= 50; x += 25)
      polyline(pen, [
        [x, 50],
        [x + 100, -50],
      ]);
  });
});
