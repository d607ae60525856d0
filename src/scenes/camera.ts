// The moves of the camera: from one screen into the next, and in on the last sinking.
import type Phaser from 'phaser';
import type { Frames, Rect } from '../play/scene-request.ts';
import type { Point } from './stage-scene.ts';
import { centreOf } from './views/geometry.ts';

type Camera = Phaser.Cameras.Scene2D.Camera;

const AT_REST = { zoom: 1, scrollX: 0, scrollY: 0 };
/** Within the time for which a new screen ignores taps. */
const GLIDE = { duration: 380, ease: 'Cubic.Out' };
const CLOSE_UP = 1.7;

/** Where frames appear on the canvas through a camera. */
export function seenThrough({ zoom, scrollX, scrollY, centerX, centerY }: Camera, frames: Frames): Frames {
  const seen = ({ x, y, width, height }: Rect): Rect => ({
    x: centerX + (x - scrollX - centerX) * zoom,
    y: centerY + (y - scrollY - centerY) * zoom,
    width: width * zoom,
    height: height * zoom,
  });
  return Object.fromEntries(Object.entries(frames).map(([name, frame]) => [name, seen(frame)]));
}

/** A board that the last screen had too starts where it was seen. Otherwise the scene rises out of the sea. */
export function glideIn(scene: Phaser.Scene, frames: Frames, before: Frames): void {
  const camera = scene.cameras.main;
  const shared = (['enemy', 'own'] as const).find((name) => frames[name] && before[name]);
  const [from, to] = shared ? [before[shared], frames[shared]] : [];
  if (from && to) {
    const zoom = from.width / to.width;
    const [was, is] = [centreOf(from), centreOf(to)];
    const { centerX, centerY } = camera;
    camera
      .setZoom(zoom)
      .setScroll(is.x - centerX - (was.x - centerX) / zoom, is.y - centerY - (was.y - centerY) / zoom);
  } else {
    camera.setZoom(0.88).setAlpha(0);
  }
  scene.tweens.add({ targets: camera, ...AT_REST, alpha: 1, ...GLIDE });
}

/** Closes in on a point, with the sea behind it, and never past the edge of the canvas. Returns how to let the sea back. */
export function closeIn(scene: Phaser.Scene, { x, y }: Point, duration: number): () => void {
  const sea = scene.scene.get('sea');
  const { centerX, centerY } = scene.cameras.main;
  const towards = (at: number, centre: number): number => {
    const most = centre * (1 - 1 / CLOSE_UP);
    return Math.max(-most, Math.min(most, at - centre));
  };
  // The sea's time is never slowed.
  const move = sea.tweens.add({
    targets: [scene.cameras.main, sea.cameras.main],
    zoom: CLOSE_UP,
    scrollX: towards(x, centerX),
    scrollY: towards(y, centerY),
    duration,
    ease: 'Cubic.InOut',
  });
  return () => {
    if (!sea.scene.isActive()) return;
    move.destroy();
    sea.tweens.add({ targets: sea.cameras.main, ...AT_REST, ...GLIDE });
  };
}
