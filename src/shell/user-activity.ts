import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Cues } from '../game/cues.ts';
import { timer } from '../platform/timer.ts';

const IDLE_MS = 13_000;
const INPUTS = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'click'];

/** Whether the page is visible and is watched, or has had input or a shot lately. Otherwise the canvas and the sound pause. */
export function watchActivity(cues: Cues, isWatched: ReadonlySignal<boolean>): ReadonlySignal<boolean> {
  const isUserActive = signal(true);
  let stopWaiting: (() => void) | undefined;
  const note = (): void => {
    stopWaiting?.();
    isUserActive.value = !document.hidden;
    if (isWatched.peek()) return;
    stopWaiting = timer(IDLE_MS, () => {
      isUserActive.value = false;
    });
  };
  isWatched.subscribe(note);
  for (const input of INPUTS) window.addEventListener(input, note, { capture: true, passive: true });
  document.addEventListener('visibilitychange', note);
  // An online opponent may take minutes over a move, so their shot counts as activity.
  cues.listen(({ type }) => (type === 'launch' || type === 'toss') && note());
  return isUserActive;
}
