import type Phaser from 'phaser';
import { POINTS_FLIGHT_MS } from '../../play/pace.ts';
import { PALETTE } from '../art/art.ts';
import { letteringArt } from '../art/effects.ts';
import { DEPTH, type Point, type StageScene } from '../stage-scene.ts';
import type { Spot } from '../views/geometry.ts';

/** Lettering at a spot, moved as far as it takes to keep it on the screen. */
export function letter(
  scene: StageScene,
  spot: Spot,
  text: string,
  colour: string,
  height: number,
): Phaser.GameObjects.Image {
  const image = scene.picture(letteringArt(text, colour, height), spot.cell, spot, DEPTH.word);
  const [halfWidth, halfHeight] = [image.width * 0.42, image.height];
  image.x = Math.max(halfWidth, Math.min(scene.scale.width - halfWidth, image.x));
  image.y = Math.max(halfHeight, Math.min(scene.scale.height - halfHeight / 2, image.y));
  return image;
}

/** A larger word stays longer. A caption is given the `weight` of the word that it goes with. */
export function popWord(
  scene: StageScene,
  spot: Spot,
  text: string,
  colour: string,
  height: number,
  weight = height,
): Phaser.GameObjects.Image {
  const word = letter(scene, spot, text, colour, height);
  if (scene.isStill) {
    scene.showFor(word, 600);
    return word;
  }
  word.setScale(0.4);
  scene.tweens.add({ targets: word, scale: 1, duration: 200, ease: 'Back.Out' });
  scene.playOnce(word, { alpha: 0, y: word.y - spot.cell * 0.25, delay: weight * 13, duration: 240 });
  return word;
}

export function flyPoints(scene: StageScene, from: Spot, to: Point, text: string): void {
  const points = letter(scene, from, text, PALETTE.amber, 42).setScale(0);
  scene.tweens.add({ targets: points, scale: 1, delay: 170, duration: 180, ease: 'Back.Out' });
  scene.playOnce(points, {
    x: { value: to.x, ease: 'Cubic.In' },
    y: { value: to.y, ease: 'Quad.In' },
    alpha: { value: 0.3, ease: 'Expo.In' },
    delay: 400,
    duration: POINTS_FLIGHT_MS - 400,
  });
}
