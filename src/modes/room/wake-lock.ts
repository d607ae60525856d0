import type { ReadonlySignal } from '@preact/signals-core';

/**
 * Keeps the display on, or a phone would lock while its owner waits for the others. The browser drops the lock when
 * the page is hidden, and has none on plain http. Returns the function that ends it.
 */
export function holdWakeLock(isVisible: ReadonlySignal<boolean>): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const stop = isVisible.subscribe((isShown) => {
    if (isShown) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  });
  return () => {
    stop();
    void lock?.then((held) => held?.release());
  };
}
