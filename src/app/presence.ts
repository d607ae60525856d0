import { type ReadonlySignal, signal } from '@preact/signals-core';
import { timer } from './platform.ts';

const IDLE_MS = 13_000;
const INPUTS = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'click'];

/** Whether somebody is there: the page is visible and has had input lately. Without, picture and sound rest. */
export function watchPresence(): ReadonlySignal<boolean> {
  const isPresent = signal(true);
  let stopWaiting: (() => void) | undefined;
  const note = (): void => {
    stopWaiting?.();
    isPresent.value = !document.hidden;
    stopWaiting = timer(IDLE_MS, () => {
      isPresent.value = false;
    });
  };
  note();
  for (const input of INPUTS) window.addEventListener(input, note, { capture: true, passive: true });
  document.addEventListener('visibilitychange', note);
  return isPresent;
}
