import { words } from '../../i18n/words.ts';
import { PALETTE } from '../art/canvas-drawing.ts';
import { coinArt } from '../art/effects.ts';
import { type BaseScene, DEPTH } from '../base-scene.ts';
import type { Spot } from '../views/geometry.ts';
import { addText } from './floating-text.ts';
import { ripple } from './particles.ts';

const HALF_TURNS = 6;
const FLIP_MS = 560;

/** Flips the coin and shows who starts. Returns a function that removes the coin and the text. */
export function showCoinToss(
  scene: BaseScene,
  spot: Spot,
  viewerStarts: boolean,
  opponentName: string | undefined,
): () => void {
  const { youStart, opponentStarts, starts } = words.peek().battle;
  const colour = viewerStarts ? PALETTE.aqua : PALETTE.alarm;
  const coin = scene.addImage(coinArt(viewerStarts), spot, DEPTH.word);
  const below = { ...spot, y: spot.y + spot.cell * 1.35 };
  const verdict = addText(scene, below, {
    text: viewerStarts ? youStart : opponentName ? starts(opponentName) : opponentStarts,
    colour,
    height: 58,
  });
  if (!scene.reducesMotion) {
    verdict.setScale(0);
    scene.tweens.add({ targets: verdict, scale: 1, delay: FLIP_MS - 60, duration: 220, ease: 'Back.Out' });
    ripple(scene, spot, { colour, reach: 2.4, duration: 600, delay: FLIP_MS });
    const flip = (share: number): void => {
      const height = 4 * share * (1 - share);
      const facing = Math.cos(share * HALF_TURNS * Math.PI);
      const size = 1 + height * 0.35;
      coin.setTexture(scene.textureOf(coinArt(facing > 0 === viewerStarts), spot.cell));
      coin.setY(spot.y - height * spot.cell * 1.3).setScale(size, size * Math.abs(facing));
    };
    scene.tweens.addCounter({
      duration: FLIP_MS,
      onUpdate: (tween) => coin.active && flip(tween.getValue() ?? 1),
    });
  }
  return () => {
    for (const part of [coin, verdict])
      scene.playOnce(part, { alpha: 0, duration: scene.reducesMotion ? 1 : 160 });
  };
}
