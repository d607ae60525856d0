import { range } from '../../engine/sea/cells.ts';
import { BUTTONS, PCB, RESET, STATUS_LED } from '../../game/board/led-parts.ts';
import { type Art, art, blot, circle, disc, type Pen, shadowed, stroke, withStops } from '../art/art.ts';
import { scatterFor } from '../art/scatter.ts';
import { centreOf } from '../views/geometry.ts';
import { LED_RADIUS, paintDome } from './led-art.ts';
import {
  block,
  paintChip,
  paintResistor,
  paintSwitch,
  paintTransistor,
  placed,
  print,
  route,
  SILK,
  solder,
  via,
} from './parts.ts';
import { BUTTON_PATHS, GROUND_PATHS, LINES, ledAt, type Path, ROWS, SUPPLY_PATH } from './wiring.ts';

const LEDS = [
  ...range(25).map((cell) => ledAt(Math.floor(cell / 5) + 1, (cell % 5) + 1)),
  centreOf(STATUS_LED),
];

const TITLE = 'LOVIT ȘI SCUFUNDAT';
/** The header height needed for a large title, and for a title with a picture. */
const HEADER = { title: 26, picture: 74 };

function paintLaminate(pen: Pen, height: number): void {
  const { width } = PCB;
  shadowed(pen, 'rgba(0,0,0,0.75)', 12, () => block(pen, width, height, 9, '#8a8a4a'), 5);
  const mask = withStops(pen.createLinearGradient(-width / 2, -height / 2, width / 2, height / 2), [
    [0, '#147a40'],
    [0.45, '#0c6233'],
    [1, '#084a28'],
  ]);
  placed(pen, { x: -0.3, y: -0.6 }, () => block(pen, width - 0.8, height - 1.4, 9, mask));
  const scatter = scatterFor('laminate');
  for (let speck = 0; speck < 900; speck++) {
    disc(
      pen,
      scatter(-156, 156),
      scatter(4 - height / 2, height / 2 - 4),
      scatter(0.2, 0.6),
      speck % 2 ? '#ffffff10' : '#00000018',
    );
  }
}

function paintCopper(pen: Pen, header: number): void {
  const lay = (paths: readonly Path[], colour: string, width: number): void =>
    stroke(pen, colour, width, () => {
      for (const path of paths) route(pen, path);
    });
  // The rows run on the back of the board, and show through it only faintly.
  lay(
    ROWS.map(({ cathodes }) => cathodes),
    'rgba(3,46,22,0.6)',
    3.4,
  );
  const front = [...LINES.map(({ path }) => path), ...BUTTON_PATHS, ...GROUND_PATHS, SUPPLY_PATH];
  lay(front, 'rgba(3,46,22,0.75)', 3.2);
  lay(front, '#35a85e', 1.7);
  for (const [x, y] of GROUND_PATHS.flatMap((path) => path.slice(-1))) via(pen, x, y);
  solder(pen, 290, 308, 3.2);
  solder(pen, 302, 308, 3.2);
  for (const x of [12, PCB.width - 12]) {
    for (const y of [12 - header, PCB.height - 12]) {
      disc(pen, x, y, 7, '#d6b25a');
      disc(pen, x, y, 4.2, '#1b110a');
    }
  }
}

/** A submarine under waves, about 200 by 80. */
function paintSubmarine(pen: Pen): void {
  const hull =
    'M-78 14Q-50-2-22-2l5-17h24l4 17H62a17 17 0 0 1 0 34H-22Q-50 32-78 18zM-78 16l-10-15v30zM-2-19v-13h9';
  const waves = `M-120-38${'q10-8 20 0t20 0'.repeat(6)}`;
  pen.strokeStyle = SILK;
  pen.lineWidth = 2.2;
  pen.lineJoin = 'round';
  pen.stroke(new Path2D(hull + waves));
  for (const x of [-10, 14, 38]) placed(pen, { x, y: 15 }, () => circle(pen, 5, SILK, 2));
  for (const [x, y, radius] of [
    [-99, 10, 2.5],
    [-107, -2, 3.5],
    [-103, -18, 4.5],
  ] as const)
    placed(pen, { x, y }, () => circle(pen, radius, SILK, 1.4));
}

function paintTitle(pen: Pen, header: number): void {
  const middle = PCB.width / 2;
  if (header < HEADER.title) print(pen, TITLE, 85, 18, 11.5);
  else if (header < HEADER.picture) print(pen, TITLE, middle, 3 - header / 2, 21);
  else {
    print(pen, TITLE, middle, 24 - header, 24);
    placed(pen, { x: middle, y: 22 - header / 2 }, () => {
      const scale = Math.min(1.1, (header - 44) / 84);
      pen.scale(scale, scale);
      paintSubmarine(pen);
    });
  }
}

function paintSilkscreen(pen: Pen): void {
  for (const line of range(5).map((index) => index + 1)) {
    // Print the row's number on a plate, because the row's trace runs behind it.
    placed(pen, { x: 77, y: ledAt(line, 1).y }, () => {
      block(pen, 12, 14, 2.5, SILK);
      print(pen, String(line), 0, 0, 12, '#084a28');
    });
    print(pen, String(line), ledAt(1, line).x, 44, 12);
  }
  for (const led of LEDS) placed(pen, led, () => circle(pen, LED_RADIUS + 3, 'rgba(240,248,240,0.4)', 0.6));
  print(pen, 'RESET', centreOf(RESET).x, centreOf(RESET).y - 23, 9);
  print(pen, '2×220Ω', 262, 34, 6);
  print(pen, '10×220Ω', 66, 246, 6.5);
  print(pen, '5×2.2kΩ', 44, 231, 6.5);
  print(pen, '220Ω', 275, 132, 6);
  print(pen, 'U1', 70, 277, 6.5);
  print(pen, '5V  GND', 298, 317, 5.5);
  placed(pen, { x: 277, y: 205 }, () => {
    pen.rotate(-Math.PI / 2);
    print(pen, 'MINIFLOTA  REV A', 0, 0, 7.5, SILK);
  });
}

/** The PCB with every part that never moves or lights up. On a tall screen it has a `header` above the circuit. */
export const pcbArt = (header: number): Art =>
  art(`circuit board ${header}`, PCB.width + 50, PCB.height + header + 50, (pen) => {
    paintLaminate(pen, PCB.height + header);
    pen.translate(-PCB.width / 2, (header - PCB.height) / 2);
    paintCopper(pen, header);
    paintTitle(pen, header);
    paintSilkscreen(pen);
    for (const { resistor } of LINES) paintResistor(pen, resistor);
    for (const [index, { transistor }] of ROWS.entries()) paintTransistor(pen, transistor, `Q${index + 1}`);
    paintChip(pen);
    for (const button of BUTTONS) paintSwitch(pen, centreOf(button), 36);
    paintSwitch(pen, centreOf(RESET), 25);
    for (const led of LEDS) placed(pen, led, () => paintDome(pen));
  });

/** Dark wood under a lamp. It is stretched over the whole screen. */
export const DESK = art('desk', 800, 800, (pen) => {
  const scatter = scatterFor('desk');
  block(pen, 800, 800, 0, '#2e1c11');
  for (let grain = 0; grain < 520; grain++) {
    const y = scatter(-420, 420);
    const bend = Math.sin(y / 70) * 16;
    const colour =
      grain % 2 ? `rgba(12,5,2,${scatter(0.06, 0.24)})` : `rgba(128,82,46,${scatter(0.03, 0.13)})`;
    stroke(pen, colour, scatter(0.4, 2.6), () => {
      pen.moveTo(-400, y);
      pen.bezierCurveTo(-150, y + bend, 130, y - bend, 400, y + scatter(-5, 5));
    });
  }
  blot(pen, -60, -90, 520, '255,200,140', 0.13);
  block(
    pen,
    800,
    800,
    0,
    withStops(pen.createRadialGradient(0, 0, 220, 0, 0, 580), [
      [0, '#0000'],
      [1, '#04060cc0'],
    ]),
  );
});
