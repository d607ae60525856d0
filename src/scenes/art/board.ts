import {
  type Art,
  around,
  art,
  type Ctx,
  circle,
  disc,
  FONT,
  gradientDisc,
  PALETTE,
  polyline,
  rgba,
  segment,
  shadowed,
  softDisc,
  stroke,
  withStops,
} from './canvas-drawing.ts';

const { aqua, foam, mist, amber, flame, alarm, deep, white, sonar } = PALETTE;

function brackets(ctx: Ctx, reach: number, arm: number, colour: string, width: number): void {
  around(ctx, 4, () =>
    stroke(ctx, colour, width, () =>
      polyline(ctx, [
        [reach - arm, reach],
        [reach, reach],
        [reach, reach - arm],
      ]),
    ),
  );
}

/** A flat colour, to be stretched into lines and rectangles. Those cost only the pixels that they cover. */
export function solidColourArt(colour: string): Art {
  return art(`swatch ${colour}`, 4, 4, (ctx) => {
    ctx.fillStyle = rgba(colour);
    ctx.fillRect(-2, -2, 4, 4);
  });
}

export const CORNER = art('corner', 80, 80, (ctx) =>
  stroke(ctx, rgba(aqua), 4.5, () =>
    polyline(ctx, [
      [34, 0],
      [0, 0],
      [0, 34],
    ]),
  ),
);

/** One side of the glow around a board that is under fire. It is stretched along each edge. */
export function edgeLightArt(colour: string): Art {
  return art(`edge ${colour}`, 100, 30, (ctx) => {
    ctx.fillStyle = withStops(ctx.createLinearGradient(0, -15, 0, 15), [
      [0, rgba(colour, 0.95)],
      [0.1, rgba(colour, 0.9)],
      [0.13, rgba(colour, 0.3)],
      [0.45, rgba(colour, 0.08)],
      [1, rgba(colour, 0)],
    ]);
    ctx.fillRect(-50, -15, 100, 30);
  });
}

/** A miss is the least important mark, so its ring is thin and has no glow. */
export const WATER_MARK = art('water mark', 50, 50, (ctx) => circle(ctx, 17, rgba(mist, 0.85), 4.5));

export const HIT_MARK = art('hit mark', 110, 110, (ctx) => {
  softDisc(ctx, 0, 0, 55, flame, 0.6);
  disc(ctx, 0, 0, 23, 'rgba(40,8,0,0.75)');
  gradientDisc(ctx, 0, 0, 19, [
    [0, '#fff8dc'],
    [0.5, rgba(amber)],
    [1, rgba(flame)],
  ]);
});

export const SUNK_MARK = art('sunk mark', 70, 70, (ctx) => {
  softDisc(ctx, 0, 0, 34, flame, 0.55);
  disc(ctx, 0, 0, 15.5, 'rgba(20,4,0,0.85)');
  gradientDisc(ctx, 0, 0, 12.5, [
    [0, '#ffe9b8'],
    [0.55, rgba(amber)],
    [1, rgba(flame)],
  ]);
});

export const CLEAR_MARK = art('clear mark', 40, 40, (ctx) =>
  around(ctx, 2, (index) => {
    ctx.rotate((index * Math.PI) / 2);
    stroke(ctx, rgba(mist, 0.55), 4.5, () => segment(ctx, -9, -9, 9, 9));
  }),
);

export const LATEST = art('latest', 104, 104, (ctx) =>
  shadowed(ctx, rgba(deep), 4, () => brackets(ctx, 43, 15, rgba(white, 0.95), 5)),
);

export const RETICLE = art('reticle', 130, 130, (ctx) =>
  shadowed(ctx, rgba(deep), 6, () => {
    around(ctx, 4, () => {
      stroke(ctx, rgba(foam), 4.5, () => ctx.arc(0, 0, 35, 0.26, Math.PI / 2 - 0.26));
      stroke(ctx, rgba(aqua), 4.5, () => segment(ctx, 22, 0, 50, 0));
    });
    disc(ctx, 0, 0, 3.5, rgba(foam));
  }),
);

export function tile(ctx: Ctx, colour: string, alpha: number): void {
  stroke(ctx, rgba(colour, 0.95), 3.5, () => ctx.roundRect(-46, -46, 92, 92, 10));
  ctx.fillStyle = rgba(colour, alpha);
  ctx.fill();
}

export const FREE_BERTH = art('free berth', 100, 100, (ctx) => tile(ctx, aqua, 0.2));
export const BARRED_BERTH = art('barred berth', 100, 100, (ctx) => tile(ctx, alarm, 0.4));

export const BARRED_SIGN = art('barred sign', 50, 50, (ctx) => {
  shadowed(ctx, rgba(deep), 5, () => disc(ctx, 0, 0, 17, rgba(alarm)));
  stroke(ctx, '#fff', 6, () => segment(ctx, -8, 0, 8, 0));
});

/** The hatching on cells next to a placed ship, where no other ship may go. */
export const KEEP_CLEAR = art('keep clear', 100, 100, (ctx) => {
  ctx.fillStyle = rgba(deep, 0.22);
  ctx.fillRect(-50, -50, 100, 100);
  stroke(ctx, rgba(aqua, 0.13), 2.5, () => {
    for (let x = -150; x <= 50; x += 25) segment(ctx, x, 50, x + 100, -50);
  });
});

export function drawNumber(ctx: Ctx, text: string, size: number, colour: string): void {
  ctx.font = `700 ${size}px ${FONT}`;
  ctx.textAlign = 'center';
  ctx.fillStyle = colour;
  shadowed(ctx, rgba(deep), 5, () => ctx.fillText(text, 0, size * 0.35));
}

/** The mark of a miss with sonar, showing the distance. */
export function pingArt(distance: number): Art {
  return art(`ping ${distance}`, 90, 90, (ctx) => {
    disc(ctx, 0, 0, 39, rgba(deep, 0.55));
    circle(ctx, 39, rgba(sonar, 0.85), 3.5);
    // Large enough to read on the player's own small board.
    drawNumber(ctx, String(distance), distance > 9 ? 54 : 66, rgba(foam));
  });
}

export const SHOT_MARKER = art('shot marker', 150, 150, (ctx) =>
  shadowed(ctx, rgba(deep), 6, () => {
    circle(ctx, 42, rgba(amber), 7);
    around(ctx, 4, () => stroke(ctx, rgba(amber), 7, () => segment(ctx, 42, 0, 62, 0)));
  }),
);
