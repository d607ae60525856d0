import {
  type Art,
  around,
  art,
  blot,
  CELL,
  circle,
  disc,
  FONT,
  PALETTE,
  polyline,
  rgba,
  shadowed,
  stroke,
  TAU,
  withStops,
} from './art.ts';
import { tile } from './board.ts';

const { amber, aqua, deep, foam, sonar, white } = PALETTE;

/** Overlapping radars get different colours. Their outlines and numbers are also offset. */
export const SCAN_COLOURS = [sonar, '206,170,255', '255,236,140'] as const;

export const TARGETED = art('targeted', 100, 100, (pen) => {
  pen.scale(0.94, 0.94);
  tile(pen, amber, 0.22);
});

/** The marker of a picked cell. Its middle is empty, so that the odds under it stay legible. */
export const PICKED = art('picked', 130, 130, (pen) =>
  shadowed(pen, rgba(deep), 6, () => {
    circle(pen, 43, rgba(amber), 7);
    around(pen, 4, () =>
      stroke(pen, rgba(amber), 7, () =>
        polyline(pen, [
          [38, 0],
          [54, 0],
        ]),
      ),
    );
  }),
);

/** Seen from above, running to the right. */
export const TORPEDO = art('torpedo', 120, 50, (pen) => {
  pen.fillStyle = '#9fb5c8';
  polyline(pen, [
    [-44, -15],
    [-24, 0],
    [-44, 15],
  ]);
  pen.fill();
  pen.beginPath();
  pen.roundRect(-38, -9, 80, 18, 9);
  pen.fillStyle = withStops(pen.createLinearGradient(0, -9, 0, 9), [
    [0, '#f6fcff'],
    [0.5, '#b9cddd'],
    [1, '#53687d'],
  ]);
  shadowed(pen, rgba(deep, 0.9), 6, () => pen.fill(), 3);
  pen.save();
  pen.clip();
  pen.fillStyle = '#ff5a3c';
  pen.fillRect(24, -9, 20, 18);
  pen.fillStyle = rgba(deep, 0.55);
  for (const x of [-18, 18]) pen.fillRect(x, -9, 2.5, 18);
  pen.restore();
});

/** The foam that a torpedo leaves in one cell. */
export const WAKE = art('wake', 130, 70, (pen) => {
  for (const side of [-1, 1])
    stroke(pen, rgba(foam, 0.55), 3, () =>
      polyline(pen, [
        [-56, side * 24],
        [56, side * 14],
      ]),
    );
  pen.scale(1, 0.26);
  blot(pen, 0, 0, 65, foam, 1);
  blot(pen, 0, 0, 65, aqua, 0.6);
});

/** A radar's beam with its afterglow, which trails anticlockwise. */
export const BEAM = art('beam', 320, 320, (pen) => {
  const slices = 40;
  for (let slice = 0; slice < slices; slice++) {
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.arc(0, 0, 150, (-(slice + 1) * TAU) / 3 / slices, 0);
    pen.fillStyle = rgba(sonar, 0.022);
    pen.fill();
  }
  shadowed(pen, rgba(sonar), 10, () =>
    stroke(pen, rgba(white), 4, () =>
      polyline(pen, [
        [0, 0],
        [150, 0],
      ]),
    ),
  );
});

export const SCOPE = art('scope', 320, 320, (pen) => {
  disc(pen, 0, 0, 150, 'rgba(2,34,28,0.7)');
  for (const radius of [50, 100]) circle(pen, radius, rgba(sonar, 0.4), 2);
  around(pen, 4, () =>
    stroke(pen, rgba(sonar, 0.3), 2, () =>
      polyline(pen, [
        [0, 0],
        [150, 0],
      ]),
    ),
  );
  around(pen, 36, () =>
    stroke(pen, rgba(sonar, 0.8), 2, () =>
      polyline(pen, [
        [142, 0],
        [150, 0],
      ]),
    ),
  );
  shadowed(pen, rgba(sonar), 8, () => circle(pen, 150, rgba(sonar), 4));
});

export const BLIP = art('blip', 60, 60, (pen) => {
  blot(pen, 0, 0, 30, sonar, 0.9);
  disc(pen, 0, 0, 10, rgba(white));
});

/** An outline around a block of cells, drawn `inset` inside its edge. */
export function scanOutlineArt(columns: number, rows: number, colour: string, inset: number): Art {
  const [width, height] = [columns * CELL - 2 * inset, rows * CELL - 2 * inset];
  return art(`scan ${columns} ${rows} ${colour}`, columns * CELL + 20, rows * CELL + 20, (pen) => {
    shadowed(pen, rgba(deep), 5, () =>
      stroke(pen, rgba(colour), 5, () => pen.roundRect(-width / 2, -height / 2, width, height, 14)),
    );
    pen.fillStyle = rgba(colour, 0.09);
    pen.fill();
  });
}

export function scanCountArt(count: number, colour: string): Art {
  return art(`count ${count} ${colour}`, 70, 70, (pen) => {
    shadowed(pen, rgba(deep), 6, () => disc(pen, 0, 0, 25, rgba(colour)));
    pen.font = `700 42px ${FONT}`;
    pen.textAlign = 'center';
    pen.fillStyle = rgba(deep);
    pen.fillText(String(count), 0, 15);
  });
}
