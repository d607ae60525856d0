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

const { aqua, amber, gold, deep, black } = PALETTE;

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

/** A word or number with a dark edge, legible over water, fog and fire. */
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

/** The viewer's side of the coin shows an anchor, and the opponent's side a reticle. */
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
      stroke(pen, isEarned ? '#ffe2a0' : rgba(aqua), 5, () => {
        polyline(pen, corners);
        pen.closePath();
      });
      pen.fillStyle = isEarned ? rgba(gold) : 'rgb(7,30,50)';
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

export function confettiArt(colour: string): Art {
  return art(`confetti ${colour}`, 14, 8, (pen) => {
    pen.fillStyle = rgba(colour);
    pen.fillRect(-6, -3, 12, 6);
  });
}

export const RAYS = art('rays', 100, 100, (pen) => {
  pen.fillStyle = withStops(pen.createRadialGradient(0, 0, 0, 0, 0, 50), [
    // Transparent in the middle, where the text is.
    [0.15, rgba(gold, 0)],
    [0.55, rgba(gold, 0.26)],
    [1, rgba(gold, 0)],
  ]);
  around(pen, 14, () => {
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.arc(0, 0, 50, 0, TAU / 28);
    pen.fill();
  });
});

/** A band that fades at both ends, to be stretched behind a word. */
export function ribbonArt(colour: string): Art {
  return art(`ribbon ${colour}`, 100, 100, (pen) => {
    const fading = (shade: string, alpha: number): CanvasGradient =>
      withStops(pen.createLinearGradient(-50, 0, 50, 0), [
        [0, rgba(shade, 0)],
        [0.2, rgba(shade, alpha)],
        [0.8, rgba(shade, alpha)],
        [1, rgba(shade, 0)],
      ]);
    pen.fillStyle = fading(deep, 0.88);
    pen.fillRect(-50, -46, 100, 92);
    pen.fillStyle = fading(colour, 1);
    for (const y of [-48, 43]) pen.fillRect(-50, y, 100, 5);
  });
}
