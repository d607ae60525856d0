import type { ReadonlySignal } from '@preact/signals-core';
import Phaser from 'phaser';

/** Emitted on the game whenever there is something new to draw. */
export const REDRAW = 'redraw';

/** Runs the game loop while `isAnimated`. Otherwise the loop sleeps as soon as each change has been drawn. */
export function sleepWhenIdle(game: Phaser.Game, isAnimated: ReadonlySignal<boolean>): void {
  const isTweening = (): boolean =>
    !document.hidden && game.scene.getScenes().some((scene) => scene.tweens.tweens.length > 0);
  // Sleep only after rendering, so that the last frame is complete.
  game.events.on(Phaser.Core.Events.POST_RENDER, () => {
    if (!isAnimated.peek() && !isTweening()) game.loop.sleep();
  });

  let isWaking = false;
  const wake = (): void => {
    if (game.loop.running || isWaking) return;
    isWaking = true;
    // Waking steps the game immediately. Wait for the next frame, so that the step draws the whole change.
    requestAnimationFrame(() => {
      isWaking = false;
      game.loop.resetDelta();
      game.loop.wake();
    });
  };
  isAnimated.subscribe(wake);
  game.events.on(REDRAW, wake);
  game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, wake);
}
