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
  type Pen,
  polyline,
  rgba,
  shadowed,
  stroke,
  withStops,
} from './art.ts';

const { aqua, foam, mist, amber, flame, alarm, deep, white, sonar } = PALETTE;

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

/** A flat colour, to be stretched into lines and rectangles. Those cost only the pixels that they cover. */
export function swatchArt(colour: string): Art {
  return art(`swatch ${colour}`, 4, 4, (pen) => {
    pen.fillStyle = rgba(colour);
    pen.fillRect(-2, -2, 4, 4);
  });
}

export const CORNER = art('corner', 80, 80, (pen) =>
  stroke(pen, rgba(aqua), 4.5, () =>
    polyline(pen, [
      [34, 0],
      [0, 0],
      [0, 34],
    ]),
  ),
);

/** One side of the glow around a board that is under fire. It is stretched along each edge. */
export function edgeLightArt(colour: string): Art {
  return art(`edge ${colour}`, 100, 30, (pen) => {
    pen.fillStyle = withStops(pen.createLinearGradient(0, -15, 0, 15), [
      [0, rgba(colour, 0.95)],
      [0.1, rgba(colour, 0.9)],
      [0.13, rgba(colour, 0.3)],
      [0.45, rgba(colour, 0.08)],
      [1, rgba(colour, 0)],
    ]);
    pen.fillRect(-50, -15, 100, 30);
  });
}

/** A miss is the least important mark, so its ring is thin and has no glow. */
export const WATER_MARK = art('water mark', 50, 50, (pen) => circle(pen, 17, rgba(mist, 0.85), 4.5));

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
    stroke(pen, rgba(mist, 0.55), 4.5, () =>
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
  shadowed(pen, rgba(deep), 6, () => {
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

export function tile(pen: Pen, colour: string, alpha: number): void {
  stroke(pen, rgba(colour, 0.95), 3.5, () => pen.roundRect(-46, -46, 92, 92, 10));
  pen.fillStyle = rgba(colour, alpha);
  pen.fill();
}

export const FREE_BERTH = art('free berth', 100, 100, (pen) => tile(pen, aqua, 0.2));
export const BARRED_BERTH = art('barred berth', 100, 100, (pen) => tile(pen, alarm, 0.4));

export const BARRED_SIGN = art('barred sign', 50, 50, (pen) => {
  shadowed(pen, rgba(deep), 5, () => disc(pen, 0, 0, 17, rgba(alarm)));
  stroke(pen, '#fff', 6, () =>
    polyline(pen, [
      [-8, 0],
      [8, 0],
    ]),
  );
});

/** The hatching on cells next to a placed ship, where no other ship may go. */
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

export function figure(pen: Pen, text: string, size: number, colour: string): void {
  pen.font = `700 ${size}px ${FONT}`;
  pen.textAlign = 'center';
  pen.fillStyle = colour;
  shadowed(pen, rgba(deep), 5, () => pen.fillText(text, 0, size * 0.35));
}

/** The mark of a miss with sonar, showing the distance. */
export function pingArt(distance: number): Art {
  return art(`ping ${distance}`, 90, 90, (pen) => {
    disc(pen, 0, 0, 39, rgba(deep, 0.55));
    circle(pen, 39, rgba(sonar, 0.85), 3.5);
    // Large enough to read on the player's own small board.
    figure(pen, String(distance), distance > 9 ? 54 : 66, rgba(foam));
  });
}

export const SHOT_MARKER = art('shot marker', 150, 150, (pen) =>
  shadowed(pen, rgba(deep), 6, () => {
    circle(pen, 42, rgba(amber), 7);
    around(pen, 4, () =>
      stroke(pen, rgba(amber), 7, () =>
        polyline(pen, [
          [42, 0],
          [62, 0],
        ]),
      ),
    );
  }),
);
