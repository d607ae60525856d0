import { range } from '../../engine/sea/cells.ts';
import {
  type Art,
  around,
  art,
  blot,
  circle,
  disc,
  FONT,
  orb,
  PALETTE,
  polyline,
  rgba,
  shadowed,
  stroke,
  TAU,
  withStops,
} from './art.ts';
import { scatterFor } from './scatter.ts';

const { aqua, foam, amber, flame, deep, white, black } = PALETTE;

export const SHELL = art('shell', 150, 44, (pen) => {
  pen.fillStyle = withStops(pen.createLinearGradient(-75, 0, 0, 0), [
    [0, rgba(flame, 0)],
    [1, rgba(amber, 0.9)],
  ]);
  polyline(pen, [
    [-75, 0],
    [0, -7],
    [0, 7],
  ]);
  pen.fill();
  blot(pen, 2, 0, 22, amber, 0.8);
  pen.scale(1.7, 1);
  orb(pen, 2, 0, 7, [
    [0, '#fff'],
    [0.7, '#fff1c9'],
    [1, rgba(amber)],
  ]);
});

export const SHADOW = art('shadow', 44, 44, (pen) => blot(pen, 0, 0, 22, black, 0.65));

export function ringArt(colour: string): Art {
  return art(`ring ${colour}`, 200, 200, (pen) =>
    orb(pen, 0, 0, 100, [
      [0.62, rgba(colour, 0)],
      [0.88, rgba(colour, 0.2)],
      [0.945, rgba(colour, 0.95)],
      [1, rgba(colour, 0)],
    ]),
  );
}

export const CHURN = art('churn', 130, 130, (pen) => {
  const scatter = scatterFor('churn');
  blot(pen, 0, 0, 60, aqua, 0.55);
  around(pen, 70, () => disc(pen, scatter(16, 50), 0, scatter(1.5, 5.5), rgba(foam, scatter(0.3, 0.85))));
  blot(pen, 0, 0, 34, white, 0.9);
});

/** Columns of water, standing on the picture's lower edge. */
export const PLUMES = range(3).map((variant) =>
  art(`plume ${variant}`, 150, 190, (pen) => {
    const scatter = scatterFor(`plume ${variant}`);
    pen.translate(0, 78);
    for (let jet = 0; jet < 17; jet++) {
      const lean = (jet % 2 ? 1 : -1) * (1 - jet / 17) * scatter(0.6, 1);
      const height = (1 - Math.abs(lean) * 0.72) * scatter(105, 160);
      for (let along = 0; along < 1; along += 0.035) {
        const x = lean * (15 + 46 * along ** 1.8) + scatter(-4, 4) * along;
        const shade = jet < 7 ? '150,220,238' : along < 0.2 ? '200,238,248' : white;
        disc(pen, x, -height * along, (1 - along) * 6.5 + scatter(0.6, 2.6), rgba(shade, 0.5 - along * 0.1));
      }
      blot(pen, lean * 48, -height * 0.8, 20, foam, 0.2);
    }
  }),
);

export const DROPLET = art('droplet', 14, 14, (pen) =>
  orb(pen, 0, 0, 6, [
    [0, '#fff'],
    [0.6, rgba(foam, 0.9)],
    [1, rgba(aqua, 0)],
  ]),
);

export const BUBBLE = art('bubble', 22, 22, (pen) => {
  disc(pen, 0, 0, 8, rgba(aqua, 0.18));
  circle(pen, 8, rgba(foam, 0.85), 1.8);
  disc(pen, -3, -3, 1.8, '#fff');
});

export const FLASH = art('flash', 160, 160, (pen) => {
  blot(pen, 0, 0, 80, amber, 0.8);
  around(pen, 5, (index) => {
    pen.scale(1, 0.07);
    blot(pen, 0, 0, index % 2 ? 58 : 80, '255,244,214', 1);
  });
  blot(pen, 0, 0, 40, white, 1);
});

export const FIREBALL = art('fireball', 90, 90, (pen) => {
  const scatter = scatterFor('fireball');
  around(pen, 7, () =>
    orb(pen, scatter(12, 20), 0, scatter(18, 25), [
      [0, rgba(amber)],
      [0.6, rgba(flame, 0.85)],
      [1, 'rgba(190,40,10,0)'],
    ]),
  );
  blot(pen, 0, 0, 28, '255,246,205', 1);
});

export const FLAME = art('flame', 44, 64, (pen) => {
  pen.scale(0.68, 1);
  orb(pen, 0, 0, 31, [
    [0, 'rgba(255,236,170,0.95)'],
    [0.35, rgba(amber, 0.85)],
    [0.7, rgba(flame, 0.45)],
    [1, rgba(flame, 0)],
  ]);
});

export const SMOKE = art('smoke', 80, 80, (pen) => {
  const scatter = scatterFor('smoke');
  around(pen, 6, (index) =>
    blot(pen, scatter(8, 16), 0, scatter(18, 24), index % 2 ? '88,94,106' : '36,40,50', 0.6),
  );
});

/** A spark with a tail, flying to the right. */
export function streakArt(colour: string): Art {
  return art(`streak ${colour}`, 44, 10, (pen) => {
    pen.fillStyle = withStops(pen.createLinearGradient(-22, 0, 18, 0), [
      [0, rgba(colour, 0)],
      [1, rgba(colour)],
    ]);
    polyline(pen, [
      [-22, 0],
      [17, -1.8],
      [17, 1.8],
    ]);
    pen.fill();
    blot(pen, 17, 0, 5, colour, 1);
    disc(pen, 17, 0, 1.5, '#fff');
  });
}

/** A word or number with a dark edge, legible over water, haze and fire. */
export function letteringArt(text: string, colour: string, height: number): Art {
  return art(`${text} ${colour} ${height}`, height * (text.length * 0.74 + 0.8), height * 1.7, (pen) => {
    pen.font = `700 ${height}px ${FONT}`;
    pen.textAlign = 'center';
    pen.lineJoin = 'round';
    pen.lineWidth = height * 0.2;
    pen.strokeStyle = rgba(deep, 0.92);
    shadowed(pen, rgba(deep, 0.8), height * 0.2, () => pen.strokeText(text, 0, height * 0.35));
    pen.fillStyle = withStops(pen.createLinearGradient(0, -height * 0.5, 0, height * 0.3), [
      [0, '#fff'],
      [1, rgba(colour)],
    ]);
    pen.fillText(text, 0, height * 0.35);
  });
}

/** The viewer's side of the coin bears an anchor; the enemy's, a reticle. */
export function coinArt(isViewers: boolean): Art {
  const [light, dark] = isViewers ? ['#c8f7fa', '#1c93a8'] : ['#ffd0cc', '#b8343f'];
  return art(`coin ${isViewers}`, 200, 200, (pen) => {
    const metal = (flip: number): CanvasGradient =>
      withStops(pen.createLinearGradient(-60 * flip, -60 * flip, 60 * flip, 60 * flip), [
        [0, light],
        [1, dark],
      ]);
    shadowed(pen, rgba(black, 0.6), 14, () => disc(pen, 0, 0, 78, metal(1)), 4);
    around(pen, 48, () =>
      stroke(pen, rgba(deep, 0.3), 2, () =>
        polyline(pen, [
          [70, 0],
          [76, 0],
        ]),
      ),
    );
    disc(pen, 0, 0, 65, metal(-1));
    disc(pen, 0, 0, 60, metal(1));
    const ink = rgba(deep, 0.82);
    if (isViewers) {
      stroke(pen, ink, 7, () => pen.arc(0, -33, 9, 0, TAU));
      stroke(pen, ink, 8, () => {
        polyline(pen, [
          [0, -23],
          [0, 40],
        ]);
        polyline(pen, [
          [-16, -11],
          [16, -11],
        ]);
        polyline(pen, [
          [-22, 16],
          [-33, 10],
        ]);
        pen.arc(0, 7, 33, Math.PI - 0.1, 0.1, true);
        pen.lineTo(22, 16);
      });
    } else {
      circle(pen, 30, ink, 7);
      around(pen, 4, () =>
        stroke(pen, ink, 7, () =>
          polyline(pen, [
            [18, 0],
            [44, 0],
          ]),
        ),
      );
      disc(pen, 0, 0, 6, ink);
    }
  });
}

export function starArt(isEarned: boolean): Art {
  const corners = range(10).map((index): [number, number] => {
    const radius = index % 2 ? 23 : 48;
    return [Math.sin((index * TAU) / 10) * radius, 4 - Math.cos((index * TAU) / 10) * radius];
  });
  return art(`star ${isEarned}`, 150, 150, (pen) => {
    shadowed(pen, isEarned ? rgba(amber, 0.9) : rgba(black, 0.4), 18, () => {
      stroke(pen, isEarned ? '#ffe2a0' : rgba(aqua, 0.4), 4, () => {
        polyline(pen, corners);
        pen.closePath();
      });
      pen.fillStyle = isEarned ? '#ffc24e' : 'rgb(7,30,50)';
      pen.fill();
    });
    if (!isEarned) return;
    corners.forEach((corner, index) => {
      pen.fillStyle = index % 2 ? 'rgba(255,250,220,0.45)' : 'rgba(214,106,10,0.45)';
      pen.beginPath();
      polyline(pen, [[0, 4], corner, corners[(index + 1) % 10] ?? corner]);
      pen.fill();
    });
  });
}
