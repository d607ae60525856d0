import { range } from '../../engine/sea/cells.ts';
import { BUTTONS, PCB, RESET, STATUS_LED } from '../../play/led-parts.ts';
import { art, blot, circle, disc, type Pen, shadowed, stroke, withStops } from '../art/art.ts';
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

function paintLaminate(pen: Pen): void {
  const { width, height } = PCB;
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
      scatter(-184, 184),
      scatter(0.2, 0.6),
      speck % 2 ? '#ffffff10' : '#00000018',
    );
  }
}

function paintCopper(pen: Pen): void {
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
    for (const y of [12, PCB.height - 12]) {
      disc(pen, x, y, 7, '#d6b25a');
      disc(pen, x, y, 4.2, '#1b110a');
    }
  }
}

function paintSilkscreen(pen: Pen): void {
  print(pen, 'LOVIT ȘI', 76, 15, 13);
  print(pen, 'SCUFUNDAT', 76, 29, 13);
  for (const line of range(5).map((index) => index + 1)) {
    print(pen, String(line), 79, ledAt(line, 1).y, 12);
    print(pen, String(line), ledAt(1, line).x, 44, 12);
  }
  for (const led of LEDS) placed(pen, led, () => circle(pen, LED_RADIUS + 3, 'rgba(240,248,240,0.4)', 0.6));
  print(pen, 'RESET', centreOf(RESET).x, centreOf(RESET).y - 23, 9);
  print(pen, '2×220Ω', 224, 37, 5);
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

/** The board with every part that never moves or lights. */
export const PCB_ART = art('circuit board', PCB.width + 50, PCB.height + 50, (pen) => {
  paintLaminate(pen);
  pen.translate(-PCB.width / 2, -PCB.height / 2);
  paintCopper(pen);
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
