// Camera moves: the transition between screens, and the zoom on the last sinking.
import type Phaser from 'phaser';
import type { Frames, Rect } from '../game/canvas/scene-request.ts';
import { centreOf, type Point } from './views/geometry.ts';

type Camera = Phaser.Cameras.Scene2D.Camera;

const DEFAULT_VIEW = { zoom: 1, scrollX: 0, scrollY: 0 };
/** The transition ends within the time for which a new screen ignores taps. */
const TRANSITION = { duration: 380, ease: 'Cubic.Out' };
const ZOOM = { duration: 650, ease: 'Cubic.InOut' };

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

/** If the previous screen had the same board, that board slides from its old position. Otherwise the scene fades in. */
export function transitionIn(scene: Phaser.Scene, frames: Frames, before: Frames): void {
  const camera = scene.cameras.main;
  const shared = (['opponent', 'own'] as const).find((name) => frames[name] && before[name]);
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
  scene.tweens.add({ targets: camera, ...DEFAULT_VIEW, alpha: 1, ...TRANSITION });
}

/** Zooms both the scene and the sea in on a point. Returns a function that zooms the sea back out. */
export function zoomIn(scene: Phaser.Scene, { x, y }: Point, zoom: number): () => void {
  const sea = scene.scene.get('sea');
  const { centerX, centerY } = scene.cameras.main;
  const [scrollX, scrollY] = [x - centerX, y - centerY];
  // The sea is only as large as the canvas, so limit its scroll to keep the view filled.
  const within = (scroll: number, centre: number): number =>
    Math.sign(scroll) * Math.min(Math.abs(scroll), centre * (1 - 1 / zoom));
  // Both tweens run on the sea scene's clock, which is never slowed.
  const moves = [
    { targets: scene.cameras.main, scrollX, scrollY },
    { targets: sea.cameras.main, scrollX: within(scrollX, centerX), scrollY: within(scrollY, centerY) },
  ].map((move) => sea.tweens.add({ ...move, zoom, ...ZOOM }));
  return () => {
    if (!sea.scene.isActive()) return;
    for (const move of moves) move.destroy();
    sea.tweens.add({ targets: sea.cameras.main, ...DEFAULT_VIEW, ...TRANSITION });
  };
}
