import { ECDH } from 'node:crypto';
import { accept, refuse } from '../../src/engine/result.ts';
import type { RequestOf } from '../../src/protocol/requests.ts';
import { type Client, type Reply, refusal } from '../client.ts';
import type { Player } from '../players/player.ts';
import type { Services } from '../services.ts';

/** Percent-encoding can make an address longer, and PostgreSQL cannot index a much longer one. */
const MAX_ENDPOINT_LENGTH = 2000;
const PUBLIC_SITE = /^https:\/\/(?!localhost\b)[a-z\d.-]{1,253}(:\d{1,4})?$/;

function isPublicKey(p256dh: string): boolean {
  try {
    ECDH.convertKey(p256dh, 'prime256v1', 'base64url');
    return true;
  } catch {
    return false;
  }
}

export async function subscribe(
  { push, pushServices, limits }: Services,
  player: Player,
  { p256dh, auth, language, ...request }: RequestOf<'subscribe'>,
  { origin = '' }: Client,
): Promise<Reply<null>> {
  const endpoint = pushServices.allowedAddress(request.endpoint);
  if (!endpoint) return refusal('unknown-push-service');
  if (endpoint.length > MAX_ENDPOINT_LENGTH) return refuse({ code: 'bad-message', field: 'endpoint' });
  if (!isPublicKey(p256dh)) return refuse({ code: 'bad-message', field: 'p256dh' });
  if (!(await limits.allows('change', player.id))) return refusal('too-many');
  const site = PUBLIC_SITE.test(origin) && URL.canParse(origin) ? origin : null;
  await push.subscribe(player, {
    endpoint,
    player_id: player.id,
    p256dh,
    auth,
    language,
    site,
    renewed_at: Date.now(),
  });
  return accept(null);
}

export async function unsubscribe(
  { push, pushServices, limits }: Services,
  { id }: Player,
  request: RequestOf<'unsubscribe'>,
): Promise<Reply<null>> {
  const endpoint = pushServices.allowedAddress(request.endpoint);
  if (!(await limits.allows('change', id))) return refusal('too-many');
  if (endpoint) await push.unsubscribe({ player_id: id, endpoint });
  return accept(null);
}
