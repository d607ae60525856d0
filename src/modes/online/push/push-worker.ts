// The part of the service worker that shows notifications. It is built as a file of its own, which the worker imports.
import type { PushMessage } from '../../../protocol/push-message.ts';

declare const self: ServiceWorkerGlobalScope;

async function show({ title, body, language, tag, address, badge }: PushMessage): Promise<void> {
  // Without `renotify`, a notification that replaces another makes no sound. TypeScript's types lack it.
  const options = { body, tag, lang: language, icon: 'icon-192.png', data: address, renotify: true };
  await self.registration.showNotification(title, options);
  await self.navigator.setAppBadge?.(badge).catch(() => 'not allowed');
}

/** Uses a tab of the game that is open already, if there is one. */
async function open(address: string): Promise<void> {
  const { href } = new URL(address, self.registration.scope);
  const tabs = await self.clients.matchAll({ type: 'window' });
  const tab = tabs.find(({ url }) => url === href) ?? tabs[0];
  if (!tab) await self.clients.openWindow(href);
  else await Promise.all([tab.focus(), tab.url === href || tab.navigate(href)]);
}

self.addEventListener('push', (event) => event.waitUntil(show(event.data?.json())));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
