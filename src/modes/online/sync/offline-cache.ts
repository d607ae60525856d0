// A lost seat cannot be recovered, and a queued shot needs the online code. These functions keep both on the device.

/** Asks the browser not to evict our storage. Plain http has no such request. */
export function askToPersist(): void {
  void navigator.storage?.persist().catch(() => 'refused');
}

/** On a first visit the code of online play loads before the service worker can store it, so it is fetched again. */
export function storeCodeOffline(): void {
  const fetchAgain = (): void => {
    const styles = document.querySelectorAll<HTMLLinkElement>('link[href*="/assets/online-"]');
    for (const url of [import.meta.url, ...Array.from(styles, ({ href }) => href)])
      void fetch(url).catch(() => 'on the next visit');
  };
  if (navigator.serviceWorker?.controller) fetchAgain();
  else navigator.serviceWorker?.addEventListener('controllerchange', fetchAgain, { once: true });
}
