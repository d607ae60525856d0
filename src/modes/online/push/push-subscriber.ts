import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import { language } from '../../../i18n/language.ts';
import { delay } from '../../../platform/timer.ts';
import type { LocalPlayer } from '../player/local-player.ts';
import type { ServerConnection } from '../sync/server-connection.ts';

/** Why this browser gets no notifications. */
export type PushObstacle = 'insecure' | 'iphone' | 'unsupported' | 'denied' | 'unknownService' | 'failed';

/** On a first visit, the service worker may still be installing. */
const WORKER_WAIT_MS = 20_000;

/** An iPad calls itself a Mac. */
function isAppleBrowserTab(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  const isAppleMobile =
    /iPhone|iPad/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1);
  return isAppleMobile && !('standalone' in navigator && navigator.standalone);
}

function lastingObstacle(): PushObstacle | undefined {
  if (!isSecureContext) return 'insecure';
  if (isAppleBrowserTab()) return 'iphone';
  // The development server has no service worker.
  const isSupported =
    import.meta.env.PROD &&
    'serviceWorker' in navigator &&
    'PushManager' in window &&
    'Notification' in window;
  return isSupported ? undefined : 'unsupported';
}

const isAllowed = (): boolean => !lastingObstacle() && Notification.permission === 'granted';

const toBase64Url = (bytes: ArrayBuffer | null): string =>
  btoa(String.fromCharCode(...new Uint8Array(bytes ?? new ArrayBuffer(0))))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

/** Subscribes this browser to the player's push notifications, and keeps the server's copy of that up to date. */
export class PushSubscriber {
  /** The key and the language that the subscription was last sent for. */
  private sentFor = '';
  /** Subscribing has failed since the page was opened, so Notify me is offered again. */
  private readonly hasFailed = signal(false);

  constructor(
    private readonly player: LocalPlayer,
    private readonly server: ServerConnection,
  ) {}

  get isOn(): boolean {
    return Boolean(this.player.stored?.wantsPush) && !this.hasFailed.value && isAllowed();
  }

  /** Must be called from a tap, or a browser would not ask for the permission. */
  async turnOn(): Promise<PushObstacle | undefined> {
    const lasting = lastingObstacle();
    if (lasting) return lasting;
    if ((await Notification.requestPermission()) !== 'granted') return 'denied';
    const obstacle = await this.subscribe(this.player.key ?? '');
    this.hasFailed.value = false;
    this.player.setWantsPush(!obstacle);
    return obstacle;
  }

  /** If the server is not reached, it deletes the subscription when the push service says that it has gone. */
  async turnOff(): Promise<void> {
    const { key } = this.player;
    this.player.setWantsPush(false);
    this.sentFor = '';
    const registration = isAllowed() ? await navigator.serviceWorker.getRegistration() : undefined;
    const subscription = await registration?.pushManager.getSubscription();
    if (!subscription) return;
    if (key)
      void this.server.requestOnce({ type: 'unsubscribe', key, endpoint: subscription.endpoint }, v.null());
    await subscription.unsubscribe();
  }

  /** A subscription can expire unannounced, so it is sent at each start, and again for a new key or language. */
  async renew(key: string): Promise<void> {
    if (!this.isOn || this.sentFor === `${key} ${language.peek()}`) return;
    const obstacle = await this.subscribe(key);
    // Without a connection, the next sync tries again.
    if (obstacle && this.server.state.peek() === 'up') this.hasFailed.value = true;
  }

  /** Removes a game's notification, once the player is looking at that game. */
  async dismiss(code: string): Promise<void> {
    const registration = this.isOn ? await navigator.serviceWorker.getRegistration() : undefined;
    for (const notification of (await registration?.getNotifications({ tag: code })) ?? [])
      notification.close();
  }

  private async subscribe(key: string): Promise<PushObstacle | undefined> {
    const spoken = language.peek();
    this.sentFor = `${key} ${spoken}`;
    const subscription = await this.browserSubscription().catch(() => undefined);
    const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription?.toJSON() ?? {};
    const request = { type: 'subscribe', key, endpoint, p256dh, auth, language: spoken } as const;
    const reply = subscription && (await this.server.requestOnce(request, v.null()));
    if (reply?.ok) return undefined;
    this.sentFor = '';
    return reply?.refusal.code === 'unknown-push-service' ? 'unknownService' : 'failed';
  }

  private async browserSubscription(): Promise<PushSubscription | undefined> {
    const serverKey = await this.server.requestOnce({ type: 'push-key' }, v.string());
    const registration = await Promise.race([navigator.serviceWorker.ready, delay(WORKER_WAIT_MS)]);
    if (!serverKey?.ok || !registration) return undefined;
    const { pushManager } = registration;
    const old = await pushManager.getSubscription();
    // A server with a new database has a new key, and a browser refuses to subscribe with two.
    if (old && toBase64Url(old.options.applicationServerKey) !== serverKey.value) await old.unsubscribe();
    return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: serverKey.value });
  }
}
