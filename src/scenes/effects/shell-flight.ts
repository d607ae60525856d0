import { RETICLE } from '../art/board.ts';
import { SHADOW, SHELL } from '../art/explosions.ts';
import { type BaseScene, DEPTH } from '../base-scene.ts';
import type { Point, Spot } from '../views/geometry.ts';
import { muzzle } from './explosions.ts';

export interface Muzzle extends Point {
  readonly isHidden: boolean;
}

interface Flight {
  readonly duration: number;
  readonly delay: number;
  /** The height of the arc, as a multiple of the usual height. */
  readonly arcHeight: number;
}

/** Sends a shell along its arc. Returns a function that removes the shell. */
export function launchShell(
  scene: BaseScene,
  from: Muzzle,
  to: Spot,
  size: number,
  { duration, delay, arcHeight }: Flight,
): () => void {
  const shadow = scene.addImage(SHADOW, { ...from, cell: size }, DEPTH.effect);
  const shell = scene.addImage(SHELL, { ...from, cell: size }, DEPTH.shell);
  const [across, down] = [to.x - from.x, to.y - from.y];
  const apex = (size + Math.hypot(across, down) * 0.22) * arcHeight;
  const fly = (share: number): void => {
    const height = 4 * share * (1 - share);
    shadow.setPosition(from.x + across * share, from.y + down * share).setScale(1 + height * 0.5);
    shadow.setAlpha(1 - height * 0.5);
    shell.setPosition(shadow.x, shadow.y - apex * height).setScale(0.75 + height * 0.6);
    shell.setRotation(Math.atan2(down - apex * 4 * (1 - 2 * share), across));
  };
  const launch = (): void => {
    for (const part of [shell, shadow]) part.setVisible(true);
    muzzle(scene, { ...from, cell: size }, from.isHidden);
  };
  fly(0);
  for (const part of [shell, shadow]) part.setVisible(false);
  if (delay === 0) launch();
  // A tap can be over before the first frame is drawn, so this reticle on the target is the tap's feedback.
  const lock = scene.addImage(RETICLE, to, DEPTH.aim).setScale(1.15);
  scene.tweens.add({ targets: lock, scale: 0.8, angle: 45, duration: duration + delay, ease: 'Quad.In' });
  const flight = scene.tweens.addCounter({
    duration,
    delay,
    onStart: () => delay > 0 && launch(),
    onUpdate: (tween) => fly(tween.getValue() ?? 1),
  });
  return () => {
    flight.stop();
    for (const part of [shell, shadow, lock]) part.destroy();
  };
}
