import { range } from '../../engine/board/cells.ts';
import {
  type Art,
  around,
  art,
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
  TAU,
  withStops,
} from './canvas-drawing.ts';

const { aqua, amber, gold, deep, black } = PALETTE;

export function ringArt(colour: string): Art {
  return art(`ring ${colour}`, 200, 200, (ctx) =>
    gradientDisc(ctx, 0, 0, 100, [
      [0.62, rgba(colour, 0)],
      [0.88, rgba(colour, 0.2)],
      [0.945, rgba(colour, 0.95)],
      [1, rgba(colour, 0)],
    ]),
  );
}

/** A spark with a tail, flying to the right. */
export function streakArt(colour: string): Art {
  return art(`streak ${colour}`, 44, 10, (ctx) => {
    ctx.fillStyle = withStops(ctx.createLinearGradient(-22, 0, 18, 0), [
      [0, rgba(colour, 0)],
      [1, rgba(colour)],
    ]);
    polyline(ctx, [
      [-22, 0],
      [17, -1.8],
      [17, 1.8],
    ]);
    ctx.fill();
    softDisc(ctx, 17, 0, 5, colour, 1);
    disc(ctx, 17, 0, 1.5, '#fff');
  });
}

/** A word or number with a dark edge, legible over water, fog and fire. */
export function textArt(text: string, colour: string, height: number): Art {
  return art(`${text} ${colour} ${height}`, height * (text.length * 0.74 + 0.8), height * 1.7, (ctx) => {
    ctx.font = `700 ${height}px ${FONT}`;
    ctx.textAlign = 'center';
    ctx.lineJoin = 'round';
    ctx.lineWidth = height * 0.2;
    ctx.strokeStyle = rgba(deep, 0.92);
    shadowed(ctx, rgba(deep, 0.8), height * 0.2, () => ctx.strokeText(text, 0, height * 0.35));
    ctx.fillStyle = withStops(ctx.createLinearGradient(0, -height * 0.5, 0, height * 0.3), [
      [0, '#fff'],
      [1, rgba(colour)],
    ]);
    ctx.fillText(text, 0, height * 0.35);
  });
}

/** The viewer's side of the coin shows an anchor, and the opponent's side a reticle. */
export function coinArt(isViewers: boolean): Art {
  const [light, dark] = isViewers ? ['#c8f7fa', '#1c93a8'] : ['#ffd0cc', '#b8343f'];
  return art(`coin ${isViewers}`, 200, 200, (ctx) => {
    const metal = (flip: number): CanvasGradient =>
      withStops(ctx.createLinearGradient(-60 * flip, -60 * flip, 60 * flip, 60 * flip), [
        [0, light],
        [1, dark],
      ]);
    shadowed(ctx, rgba(black, 0.6), 14, () => disc(ctx, 0, 0, 78, metal(1)), 4);
    around(ctx, 48, () => stroke(ctx, rgba(deep, 0.3), 2, () => segment(ctx, 70, 0, 76, 0)));
    disc(ctx, 0, 0, 65, metal(-1));
    disc(ctx, 0, 0, 60, metal(1));
    const ink = rgba(deep, 0.82);
    if (isViewers) {
      stroke(ctx, ink, 7, () => ctx.arc(0, -33, 9, 0, TAU));
      stroke(ctx, ink, 8, () => {
        segment(ctx, 0, -23, 0, 40);
        segment(ctx, -16, -11, 16, -11);
        segment(ctx, -22, 16, -33, 10);
        ctx.arc(0, 7, 33, Math.PI - 0.1, 0.1, true);
        ctx.lineTo(22, 16);
      });
    } else {
      circle(ctx, 30, ink, 7);
      around(ctx, 4, () => stroke(ctx, ink, 7, () => segment(ctx, 18, 0, 44, 0)));
      disc(ctx, 0, 0, 6, ink);
    }
  });
}

export function starArt(isEarned: boolean): Art {
  const corners = range(10).map((index): [number, number] => {
    const radius = index % 2 ? 23 : 48;
    return [Math.sin((index * TAU) / 10) * radius, 4 - Math.cos((index * TAU) / 10) * radius];
  });
  return art(`star ${isEarned}`, 150, 150, (ctx) => {
    shadowed(ctx, isEarned ? rgba(amber, 0.9) : rgba(black, 0.4), 18, () => {
      stroke(ctx, isEarned ? '#ffe2a0' : rgba(aqua), 5, () => {
        polyline(ctx, corners);
        ctx.closePath();
      });
      ctx.fillStyle = isEarned ? rgba(gold) : 'rgb(7,30,50)';
      ctx.fill();
    });
    if (!isEarned) return;
    corners.forEach((corner, index) => {
      ctx.fillStyle = index % 2 ? 'rgba(255,250,220,0.45)' : 'rgba(214,106,10,0.45)';
      ctx.beginPath();
      polyline(ctx, [[0, 4], corner, corners[(index + 1) % 10] ?? corner]);
      ctx.fill();
    });
  });
}

export function confettiArt(colour: string): Art {
  return art(`confetti ${colour}`, 14, 8, (ctx) => {
    ctx.fillStyle = rgba(colour);
    ctx.fillRect(-6, -3, 12, 6);
  });
}

export const RAYS = art('rays', 100, 100, (ctx) => {
  ctx.fillStyle = withStops(ctx.createRadialGradient(0, 0, 0, 0, 0, 50), [
    // Transparent in the middle, where the text is.
    [0.15, rgba(gold, 0)],
    [0.55, rgba(gold, 0.26)],
    [1, rgba(gold, 0)],
  ]);
  around(ctx, 14, () => {
    ctx.beginPath();
    ctx.moveTo(0, 0);
    ctx.arc(0, 0, 50, 0, TAU / 28);
    ctx.fill();
  });
});

/** A band that fades at both ends, to be stretched behind a word. */
export function ribbonArt(colour: string): Art {
  return art(`ribbon ${colour}`, 100, 100, (ctx) => {
    const fading = (shade: string, alpha: number): CanvasGradient =>
      withStops(ctx.createLinearGradient(-50, 0, 50, 0), [
        [0, rgba(shade, 0)],
        [0.2, rgba(shade, alpha)],
        [0.8, rgba(shade, alpha)],
        [1, rgba(shade, 0)],
      ]);
    ctx.fillStyle = fading(deep, 0.88);
    ctx.fillRect(-50, -46, 100, 92);
    ctx.fillStyle = fading(colour, 1);
    for (const y of [-48, 43]) ctx.fillRect(-50, y, 100, 5);
  });
}
