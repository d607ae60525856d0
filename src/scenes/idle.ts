import Phaser from 'phaser';

/** Emitted on the game whenever there is something new to draw. */
export const REDRAW = 'redraw';

const IDLE_MS = 14_000;
const INPUTS = ['pointerdown', 'pointermove', 'keydown'];

/** Sleeps the loop when nobody has done anything for a while; with reduced motion, after every change is drawn. */
export function sleepWhenIdle(game: Phaser.Game, isStill: () => boolean): void {
  let lastActive = performance.now();
  const isTweening = (): boolean => game.scene.getScenes().some((scene) => scene.tweens.tweens.length > 0);
  // After rendering, so that the last frame is whole.
  game.events.on(Phaser.Core.Events.POST_RENDER, () => {
    if (performance.now() - lastActive >= (isStill() ? 0 : IDLE_MS) && !isTweening()) game.loop.sleep();
  });

  let isWaking = false;
  const wake = (): void => {
    lastActive = performance.now();
    if (game.loop.running || isWaking) return;
    isWaking = true;
    // Waking steps the game at once. In the next frame, that step has the whole change to draw.
    requestAnimationFrame(() => {
      isWaking = false;
      game.loop.resetDelta();
      game.loop.wake();
    });
  };
  game.events.on(REDRAW, wake);
  game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, wake);
  for (const input of INPUTS)
    window.addEventListener(input, () => isStill() || wake(), { capture: true, passive: true });
}
