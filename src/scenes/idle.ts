import Phaser from 'phaser';

const IDLE_MS = 14_000;
const INPUTS = ['pointerdown', 'pointermove', 'keydown', 'focusin'];

/** Puts the game loop to sleep when nothing has happened for a while. Returns the function that wakes it. */
export function sleepWhenIdle(game: Phaser.Game): () => void {
  let lastActive = performance.now();
  // After rendering, so that the last frame is whole.
  game.events.on(Phaser.Core.Events.POST_RENDER, () => {
    if (performance.now() - lastActive > IDLE_MS) game.loop.sleep();
  });
  const wake = (): void => {
    lastActive = performance.now();
    if (game.loop.running) return;
    game.loop.resetDelta();
    game.loop.wake();
  };
  for (const input of INPUTS) window.addEventListener(input, wake, { capture: true, passive: true });
  return wake;
}
