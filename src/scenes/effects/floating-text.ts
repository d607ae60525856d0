import type Phaser from 'phaser';
import type { Rect } from '../../game/canvas/scene-request.ts';
import { POINTS_FLIGHT_MS } from '../../game/playback/pace.ts';
import { PALETTE } from '../art/canvas-drawing.ts';
import { ribbonArt, textArt } from '../art/effects.ts';
import { type BaseScene, DEPTH } from '../base-scene.ts';
import { centreOf, type Point, type Spot } from '../views/geometry.ts';

export interface TextLine {
  readonly text: string;
  readonly colour: string;
  /** In hundredths of a cell. */
  readonly height: number;
}

interface Label {
  readonly lines: readonly TextLine[];
  /** The label must not cover `subject`, and must stay on `board`. */
  readonly subject: Rect;
  readonly board: Rect;
  readonly side: 'above' | 'below';
  readonly cell: number;
  readonly holdMs: number;
  /** The score counter. The last line flies there once the other lines have gone. */
  readonly counter?: Point | undefined;
}

const LINE_HEIGHT = 0.0104;
const FADE_MS = 140;
const FLY_MS = 330;
const STILL_MS = 700;
const BANNER_MS = 1300;

export function addText(
  scene: BaseScene,
  spot: Spot,
  { text, colour, height }: TextLine,
): Phaser.GameObjects.Image {
  return scene.addImage(textArt(text, colour, height), spot, DEPTH.word);
}

/** Clamps a centre so that `reach` on each side of it fits between two edges. If it cannot fit, centres it. */
function clampCentre(at: number, reach: number, from: number, to: number): number {
  return to - from < reach * 2 ? (from + to) / 2 : Math.max(from + reach, Math.min(to - reach, at));
}

/** The top of a label: on the wanted side of its subject, or on the other side if only that one has room. */
function topOf({ subject, board, side }: Label, height: number): number {
  const tops = [subject.y - height, subject.y + subject.height];
  const [wanted = 0, other = 0] = side === 'above' ? tops : tops.reverse();
  const onBoard = (top: number): number =>
    clampCentre(top + height / 2, height / 2, board.y, board.y + board.height) - height / 2;
  const overhang = (top: number): number => Math.abs(onBoard(top) - top);
  return onBoard(overhang(wanted) <= overhang(other) + height * 0.2 ? wanted : other);
}

/** Shows the lines as one block, so that they cannot overlap. Returns a function that removes them. */
export function showLabel(scene: BaseScene, label: Label): () => void {
  const { lines, subject, board, cell } = label;
  const heights = lines.map(({ height }) => height * cell * LINE_HEIGHT);
  let top = topOf(
    label,
    heights.reduce((sum, each) => sum + each),
  );
  const images = lines.map((line, order) => {
    const height = heights[order] ?? 0;
    top += height;
    return addText(scene, { x: 0, y: top - height / 2, cell }, line);
  });
  const reach = Math.max(...images.map(({ width }) => width)) * 0.39;
  const x = clampCentre(
    clampCentre(centreOf(subject).x, reach, board.x, board.x + board.width),
    reach,
    0,
    scene.scale.width,
  );
  for (const image of images) image.setX(Math.round(x));
  return present(scene, images, label);
}

function present(
  scene: BaseScene,
  images: readonly Phaser.GameObjects.Image[],
  { holdMs, counter }: Label,
): () => void {
  const points = counter && images.at(-1);
  const send = (delay: number): void => {
    if (points?.active)
      scene.playOnce(points, { ...counter, alpha: 0.5, delay, duration: FLY_MS, ease: 'Cubic.In' });
  };
  for (const [order, image] of images.entries()) {
    if (scene.reducesMotion) {
      scene.showFor(image, STILL_MS);
      continue;
    }
    scene.tweens.add({
      targets: image.setScale(0),
      scale: 1,
      delay: order * 110,
      duration: 200,
      ease: 'Back.Out',
    });
    if (image !== points) scene.playOnce(image, { alpha: 0, delay: holdMs, duration: FADE_MS });
  }
  send(POINTS_FLIGHT_MS - FLY_MS);
  return () => {
    for (const image of images) if (image !== points) image.setVisible(false);
    if (!points?.active) return;
    // Send the points to the counter early instead of hiding them.
    scene.tweens.killTweensOf(points.setScale(1));
    send(0);
  };
}

/** A label with points must be gone within this time, before the points fly through it. */
export const MAX_HOLD_MS = POINTS_FLIGHT_MS - FLY_MS - FADE_MS;

/** Shows a banner across the middle of a board. Returns a function that removes it. */
export function banner(scene: BaseScene, board: Rect, text: string, colour: string): () => void {
  const cell = Math.round(board.width / 7);
  const spot = { ...centreOf(board), cell };
  const ribbon = scene.addImage(ribbonArt(colour), spot, DEPTH.word);
  ribbon.setDisplaySize(board.width * 1.1, cell * 1.15);
  const word = addText(scene, spot, {
    text,
    colour: PALETTE.foam,
    height: Math.min(62, Math.floor(900 / text.length)),
  });
  for (const [part, from] of [
    [ribbon, -1],
    [word, 1],
  ] as const) {
    if (scene.reducesMotion) {
      scene.showFor(part, BANNER_MS);
      continue;
    }
    part.setX(spot.x + from * board.width * 0.5).setAlpha(0);
    scene.tweens.add({ targets: part, x: spot.x, alpha: 1, duration: 240, ease: 'Cubic.Out' });
    scene.playOnce(part, { x: spot.x - from * cell, alpha: 0, delay: BANNER_MS - 200, duration: 200 });
  }
  return () => {
    for (const part of [ribbon, word]) part.setVisible(false);
  };
}
