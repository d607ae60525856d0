import { computed, type ReadonlySignal, signal } from '@preact/signals-core';

function activate(worker: ServiceWorker): void {
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  const prompt = (): void => {
    if (worker.state === 'installed') worker.postMessage({ type: 'SKIP_WAITING' });
    else if (worker.state === 'redundant') location.reload();
  };
  worker.addEventListener('statechange', prompt);
  prompt();
}

function untilInstalled(worker: ServiceWorker | null | undefined): Promise<unknown> {
  return new Promise((resolve) =>
    worker ? worker.addEventListener('statechange', resolve, { once: true }) : resolve(undefined),
  );
}

/** Plain http has no service workers. */
const findRegistration = async (): Promise<ServiceWorkerRegistration | undefined> =>
  navigator.serviceWorker?.getRegistration();

/**
 * Manages the offline copy. A newer release waits until the player chooses Update on the menu, and only that
 * tab reloads, so an update never interrupts a game.
 */
export class Updates {
  private readonly isWaiting = signal(false);
  readonly isOffered: ReadonlySignal<boolean> = computed(
    () => this.isWaiting.value || this.hasNewerData.value,
  );

  constructor(private readonly hasNewerData: ReadonlySignal<boolean>) {}

  async workOffline(): Promise<void> {
    if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
    const registration = await navigator.serviceWorker.register('./sw.js');
    const offer = (): void => {
      if (registration.waiting && navigator.serviceWorker.controller) this.isWaiting.value = true;
    };
    const watch = (): void => registration.installing?.addEventListener('statechange', offer);
    offer();
    watch();
    registration.addEventListener('updatefound', watch);
  }

  /** Whether `install` would bring a different release. Rejects without a connection. */
  async isOutdated(): Promise<boolean> {
    const registration = await findRegistration();
    await registration?.update();
    await untilInstalled(registration?.installing);
    if (registration?.waiting) return true;
    // With no offline copy, or after another tab has updated, this request shows what a reload would get.
    const page = await fetch(location.pathname, { cache: 'no-store' });
    const script = document.querySelector('script[type="module"]')?.getAttribute('src') ?? '';
    return page.ok && !(await page.text()).includes(script);
  }

  async install(): Promise<void> {
    const registration = await findRegistration().catch(() => undefined);
    // Newer data can arrive before the release that wrote it, so check first. Offline, this just reloads.
    if (!this.isWaiting.value) await Promise.allSettled([registration?.update()]);
    const worker = registration?.waiting ?? registration?.installing;
    if (worker) activate(worker);
    else location.reload();
  }
}
