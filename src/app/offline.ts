import type { Signal } from '@preact/signals-core';

/**
 * Installs the service worker. A newer release waits until the player takes it from the menu, and only the
 * tab that asked reloads, so an update never interrupts a game.
 */
export async function workOffline(update: Signal<(() => void) | null>): Promise<void> {
  // Plain http has no service workers, and some private modes refuse them. The game plays on without.
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('./sw.js').catch(() => undefined);
  if (!registration) return;
  const offer = (): void => {
    if (!registration.waiting || !serviceWorker.controller) return;
    update.value = () => {
      serviceWorker.addEventListener('controllerchange', () => location.reload());
      if (registration.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' });
      else location.reload();
    };
  };
  const watch = (): void => registration.installing?.addEventListener('statechange', offer);
  offer();
  watch();
  registration.addEventListener('updatefound', watch);
}
