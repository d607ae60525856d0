import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import webPush from 'web-push';
import type { PushMessage } from '../../src/protocol/push-message.ts';
import { onePerTurn } from '../fair-queue.ts';
import type { PushKeys } from '../store/push-queries.ts';
import type { SubscriptionRow } from '../store/schema.ts';
import type { PushServices } from './push-services.ts';

const TIMEOUT_MS = 10_000;
/** A push service that hangs must not use up the process's sockets. */
const MAX_IN_FLIGHT = 200;
/** How long a push service keeps a message for a device that is off. */
const TIME_TO_LIVE_S = 7 * 86_400;
/** A signature is valid for 12 hours, and Apple asks that it be renewed at most once an hour. */
const SIGNATURE_MS = 6 * 3_600_000;
const RETRY_S = { usual: 30, min: 1, max: 600 };
/** For a page that is not on a public https address. Apple refuses such a subject, and the others accept it. */
const NO_SITE = 'mailto:push@miniflota.invalid';

export type Delivery =
  | { readonly result: 'sent' | 'expired' }
  /** `cause` is for the log, so it names no address. */
  | { readonly result: 'failed'; readonly cause: string; readonly retryMs?: number };

function failure(cause: string, retryAfter?: string | null): Delivery {
  const seconds = Number(retryAfter) || (Date.parse(retryAfter ?? '') - Date.now()) / 1000 || RETRY_S.usual;
  return { result: 'failed', cause, retryMs: 1000 * Math.min(RETRY_S.max, Math.max(RETRY_S.min, seconds)) };
}

/**
 * Sends one message to one browser. `web-push` encrypts and signs it, but `fetch` sends it. The library's own
 * sending parses the address differently from our check of it, reads a reply of any length, and has no time limit
 * for a reply that trickles in.
 */
export class PushSender {
  private inFlight = 0;
  /** Encrypting takes about a millisecond, so moves are served between one message and the next. */
  private readonly nextTurn = onePerTurn();
  private readonly signatures = new LRUCache<string, string>({ max: 100, ttl: SIGNATURE_MS });

  constructor(
    private readonly services: PushServices,
    private readonly timeoutMs = TIMEOUT_MS,
  ) {}

  async send(subscription: SubscriptionRow, message: PushMessage, keys: PushKeys): Promise<Delivery> {
    const { p256dh, auth, site } = subscription;
    // The operator may have removed the service since the browser subscribed.
    const endpoint = this.services.allowedAddress(subscription.endpoint);
    if (!endpoint) return { result: 'failed', cause: 'the push service is not allowed' };
    if (this.inFlight >= MAX_IN_FLIGHT) return failure('too many messages are on their way');
    this.inFlight += 1;
    try {
      await this.nextTurn();
      const { headers, body } = webPush.generateRequestDetails(
        { endpoint, keys: { p256dh, auth } },
        JSON.stringify(message),
        {
          headers: { Authorization: this.signatureFor(endpoint, site ?? NO_SITE, keys) },
          TTL: TIME_TO_LIVE_S,
          urgency: 'high',
          // A message replaces an undelivered one with the same topic. The service can read it, so it hides the code.
          topic: hash('sha256', `${auth} ${message.tag}`, 'base64url').slice(0, 32),
        },
      );
      const response = await fetch(endpoint, {
        method: 'POST',
        headers,
        body: new Uint8Array(body),
        redirect: 'manual',
        signal: AbortSignal.timeout(this.timeoutMs),
      });
      await response.body?.cancel();
      const { ok, status } = response;
      if (ok) return { result: 'sent' };
      if (status === 404 || status === 410) return { result: 'expired' };
      const cause = `status ${status}`;
      return status === 429 || status >= 500
        ? failure(cause, response.headers.get('retry-after'))
        : { result: 'failed', cause };
    } catch (error) {
      return failure(String(Object(Object(error).cause).code ?? Object(error).name));
    } finally {
      this.inFlight -= 1;
    }
  }

  private signatureFor(endpoint: string, subject: string, { publicKey, privateKey }: PushKeys): string {
    const { origin } = new URL(endpoint);
    const name = `${origin} ${subject} ${publicKey}`;
    const known = this.signatures.get(name);
    if (known) return known;
    const { Authorization } = webPush.getVapidHeaders(origin, subject, publicKey, privateKey, 'aes128gcm');
    this.signatures.set(name, Authorization);
    return Authorization;
  }
}
