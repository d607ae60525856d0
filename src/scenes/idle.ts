import type { ReadonlySignal } from '@preact/signals-core';
import Phaser from 'phaser';

/** Emitted on the game whenever there is something new to draw. */
export const REDRAW = 'redraw';

/** Runs the loop while `isLively`. Otherwise it runs only until a change has been drawn, and sleeps. */
export function sleepWhenIdle(game: Phaser.Game, isLively: ReadonlySignal<boolean>): void {
  const isTweening = (): boolean =>
    !document.hidden && game.scene.getScenes().some((scene) => scene.tweens.tweens.length > 0);
  // After rendering, so that the last frame is whole.
  game.events.on(Phaser.Core.Events.POST_RENDER, () => {
    if (!isLively.peek() && !isTweening()) game.loop.sleep();
  });

  let isWaking = false;
  const wake = (): void => {
    if (game.loop.running || isWaking) return;
    isWaking = true;
    // Waking steps the game at once. In the next frame, that step has the whole change to draw.
    requestAnimationFrame(() => {
      isWaking = false;
      game.loop.resetDelta();
      game.loop.wake();
    });
  };
  isLively.subscribe(wake);
  game.events.on(REDRAW, wake);
  game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, wake);
}
