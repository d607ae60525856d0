// The picture that Share offers: the final boards, the names and the result.
import { allCells, positionOf } from '../../engine/board/cells.ts';
import { berthOf } from '../../engine/board/ships.ts';
import { type Chart, distanceAt } from '../../engine/board/shot-chart.ts';
import { isLedRules } from '../../engine/led/led-board.ts';
import { SIDES, type Side } from '../../engine/match/match.ts';
import { type BoardView, viewOf } from '../../engine/match/view.ts';
import { required } from '../../engine/result.ts';
import { MOODS } from '../../game/opponent/mood.ts';
import { describeEnding, nameOfSide } from '../../game/replay/ending-text.ts';
import { formatDate } from '../../i18n/format.ts';
import { words } from '../../i18n/words.ts';
import type { RecordedGame } from '../../storage/links/replay-link.ts';
import { fleetModels } from '../../ui/ships/fleet-models.ts';
import { dataUrlOf } from '../../ui/ships/ship-picture.tsx';

export interface SharedGame extends RecordedGame {
  /** By side. */
  readonly portraits: readonly (string | undefined)[];
}

export const PICTURE_SIZE = { width: 1200, height: 900 };
const { width: WIDTH, height: HEIGHT } = PICTURE_SIZE;
const BOARD = 520;
const BOARD_TOP = 300;
const FONT = '"Chakra Petch", sans-serif';

type Context = CanvasRenderingContext2D;

/** A colour of the page's palette. */
const colour = (name: string, alpha = 1): string =>
  `rgb(${getComputedStyle(document.documentElement).getPropertyValue(`--${name}-rgb`)} / ${alpha})`;

/** Resolves with nothing if the image does not load. The picture then does without it. */
async function loadImage(address: string | undefined): Promise<HTMLImageElement | undefined> {
  if (!address) return undefined;
  const image = Object.assign(new Image(), { src: address });
  return image.decode().then(
    () => image,
    () => undefined,
  );
}

function drawText(
  context: Context,
  text: string,
  x: number,
  y: number,
  size: number,
  fill: string,
  maxWidth = WIDTH - 160,
): void {
  Object.assign(context, {
    font: `700 ${size}px ${FONT}`,
    fillStyle: fill,
    textAlign: 'center',
    textBaseline: 'middle',
  });
  context.fillText(text, x, y, maxWidth);
}

function drawDisc(context: Context, x: number, y: number, radius: number, fill: string, glow = 0): void {
  context.save();
  Object.assign(context, { fillStyle: fill, shadowColor: fill, shadowBlur: glow });
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
  context.restore();
}

function drawSea(context: Context): void {
  const sea = context.createRadialGradient(WIDTH / 2, HEIGHT * 0.7, 0, WIDTH / 2, HEIGHT * 0.6, WIDTH * 0.75);
  sea.addColorStop(0, '#0d5672');
  sea.addColorStop(1, colour('deep'));
  context.fillStyle = sea;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  Object.assign(context, { strokeStyle: colour('aqua', 0.06), lineWidth: 3 });
  context.beginPath();
  for (let y = 30; y < HEIGHT; y += 46) {
    context.moveTo(0, y);
    for (let x = 0; x <= WIDTH; x += 10) context.lineTo(x, y + 7 * Math.sin(x / 38 + y));
  }
  context.stroke();
}

function drawGrid(context: Context, size: number, fill: string): void {
  Object.assign(context, { fillStyle: fill, strokeStyle: colour('aqua', 0.2), lineWidth: 1.5 });
  context.fillRect(0, 0, BOARD, BOARD);
  for (let line = 1; line < size; line++) {
    context.strokeRect((line * BOARD) / size, 0, 0, BOARD);
    context.strokeRect(0, (line * BOARD) / size, BOARD, 0);
  }
  Object.assign(context, { strokeStyle: colour('aqua', 0.7), lineWidth: 3 });
  context.strokeRect(0, 0, BOARD, BOARD);
}

function centreOf({ rules }: Chart, cell: number): [number, number] {
  const { row, col } = positionOf(rules.size, cell);
  return [((col - 0.5) * BOARD) / rules.size, ((row - 0.5) * BOARD) / rules.size];
}

async function drawSeaBoard(context: Context, board: BoardView): Promise<void> {
  const { chart } = board;
  const { size, land = [] } = chart.rules;
  const cell = BOARD / size;
  drawGrid(context, size, 'rgb(6 44 72 / 0.8)');
  for (const island of land) drawDisc(context, ...centreOf(chart, island), cell * 0.48, '#7f9a5e');
  for (const { cells = [], isSunk, ...model } of fleetModels(board, false)) {
    const [image, ends] = [await loadImage(dataUrlOf(model)), [cells[0], cells.at(-1)]];
    const [[x1 = 0, y1 = 0] = [], [x2 = 0, y2 = 0] = []] = ends.map((end) => centreOf(chart, end ?? 0));
    context.save();
    context.translate((x1 + x2) / 2, (y1 + y2) / 2);
    context.rotate(berthOf(size, cells).vertical ? Math.PI / 2 : 0);
    Object.assign(context, { globalAlpha: isSunk ? 0.55 : 1, shadowColor: colour('deep'), shadowBlur: 12 });
    if (image) context.drawImage(image, (-model.length * cell) / 2, -cell / 2, model.length * cell, cell);
    context.restore();
  }
  for (const each of allCells(size)) {
    const [mark, distance, [x, y]] = [chart.marks[each], distanceAt(chart, each), centreOf(chart, each)];
    if (mark === 'hit' || mark === 'sunk') {
      drawDisc(context, x, y, cell * 0.22, colour('flame'), cell * 0.6);
      drawDisc(context, x, y, cell * 0.14, colour('gold'));
    } else if (mark === 'water') {
      Object.assign(context, {
        strokeStyle: colour(distance ? 'sonar' : 'foam', 0.7),
        lineWidth: cell * 0.05,
      });
      context.beginPath();
      context.arc(x, y, cell * (distance ? 0.34 : 0.2), 0, 2 * Math.PI);
      context.stroke();
      if (distance) drawText(context, String(distance), x, y + cell * 0.03, cell * 0.44, colour('sonar'));
    }
  }
}

function drawLedBoard(context: Context, { chart }: BoardView): void {
  const cell = BOARD / chart.rules.size;
  drawGrid(context, 1, '#0f5a38');
  for (const each of allCells(chart.rules.size)) {
    const [mark, [x, y]] = [chart.marks[each], centreOf(chart, each)];
    const light =
      mark === 'water' ? '#3d8bff' : mark === 'hit' || mark === 'sunk' ? colour('alarm') : undefined;
    drawDisc(context, x, y, cell * 0.28, light ?? '#9db8aa', light ? cell * 0.7 : 0);
    drawDisc(context, x, y, cell * 0.12, light ? '#fff' : '#c4d6cc');
  }
}

/** A day's puzzle is the same for everybody, so its picture has only the answers, in order, and no cell. */
function drawAnswers(context: Context, { answers }: Chart): void {
  const perRow = Math.max(4, Math.ceil(Math.sqrt(answers.length)));
  const [step, rows] = [BOARD / perRow, Math.ceil(answers.length / perRow)];
  const fills = { water: '#2f86d0', hit: colour('amber'), sunk: colour('alarm') };
  for (const [index, { result }] of answers.entries()) {
    const [x, y] = [
      ((index % perRow) + 0.5) * step,
      (Math.floor(index / perRow) + 0.5 + (perRow - rows) / 2) * step,
    ];
    drawDisc(context, x, y, step * 0.38, fills[result], result === 'water' ? 0 : step * 0.4);
  }
}

/** The name of a fleet's owner, after their portrait if they have one. */
async function drawOwner(
  context: Context,
  { names, portraits, match }: SharedGame,
  side: Side,
): Promise<void> {
  const [portrait, isWinner, name] = [
    await loadImage(portraits[side]),
    match.winner === side,
    nameOfSide(names, side),
  ];
  const [face, y] = [portrait ? 104 : 0, -58];
  context.font = `700 46px ${FONT}`;
  const nameWidth = Math.min(context.measureText(name).width, BOARD - face);
  const left = (BOARD - face - nameWidth) / 2;
  drawText(
    context,
    name,
    left + face + nameWidth / 2,
    y + 3,
    46,
    colour(isWinner ? 'gold' : 'foam'),
    nameWidth,
  );
  if (!portrait) return;
  // A portrait is one face, or a strip with a face for each mood.
  const frame = Math.min(
    MOODS.indexOf(isWinner ? 'gleeful' : 'beaten'),
    portrait.width / portrait.height - 1,
  );
  context.save();
  context.beginPath();
  context.arc(left + 44, y, 44, 0, 2 * Math.PI);
  context.clip();
  context.drawImage(portrait, left - frame * 88, y - 44, (88 * portrait.width) / portrait.height, 88);
  context.restore();
}

export async function drawResult(canvas: HTMLCanvasElement, game: SharedGame): Promise<void> {
  const { match, names, date } = game;
  const { status, review } = words.value;
  const context = required(canvas.getContext('2d'), 'drawing context');
  const ending = describeEnding(match, names);
  // The picture is the sender's own, so it can do without their name.
  const isNameless = !match.isHunt && !names[0];
  const owners = { ...game, names: isNameless ? names.with(0, review.verdict.me) : names };
  const { detail } = ending;
  const headline = isNameless && match.winner === 0 ? status.victory : ending.headline;
  const { own, opponent } = viewOf(match, 0);
  await document.fonts
    .load(`700 1em ${FONT}`, headline + detail + names)
    .catch(() => 'the system font will do');
  drawSea(context);
  drawText(context, headline.toLocaleUpperCase(), WIDTH / 2, own ? 82 : 130, 84, colour('gold'), WIDTH - 460);
  const subtitle = [detail, date && formatDate(date, 'with-year')].filter(Boolean).join(' · ');
  drawText(context, subtitle, WIDTH / 2, own ? 152 : 210, 40, colour('mist'));
  drawText(context, 'M I N I F L O T A', WIDTH / 2, HEIGHT - 38, 34, colour('aqua'));
  for (const side of SIDES) {
    const board = side === 0 ? own : opponent;
    if (!board) continue;
    context.setTransform(
      1,
      0,
      0,
      1,
      own ? 50 + side * (WIDTH - 100 - BOARD) : (WIDTH - BOARD) / 2,
      BOARD_TOP,
    );
    if (date) drawAnswers(context, board.chart);
    else if (isLedRules(match.rules)) drawLedBoard(context, board);
    else await drawSeaBoard(context, board);
    if (own) await drawOwner(context, owners, side);
  }
}
