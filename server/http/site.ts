import type { AddressInfo } from 'node:net';
import { basename, dirname } from 'node:path';
import fastifyStatic from '@fastify/static';
import fastify, { type FastifyInstance } from 'fastify';
import { PROTOCOL_VERSION } from '../../src/protocol/requests.ts';
import { SERVER_INFO_FILE } from '../../src/protocol/server-info.ts';
import type { OnlineServer } from '../online-server.ts';
import { SERVICE_HEADERS, serviceFor } from './addresses.ts';
import { addInvitationPreviews } from './invitation-preview.ts';

/** The build names each file in `assets` after its contents, so those files can be cached for ever. */
const isHashed = (path: string): boolean => basename(dirname(path)) === 'assets';

/**
 * Serves a built game. Files are looked up on each request, so a rebuild needs no restart. Requests are not
 * logged, because a URL may contain an invitation's code.
 */
export function createSite(root: string, proxies: readonly string[] = []): FastifyInstance {
  const site = fastify({ forceCloseConnections: true, trustProxy: [...proxies] });
  site.register(fastifyStatic, {
    root,
    preCompressed: true,
    setHeaders: (reply, path) =>
      reply.header('Cache-Control', isHashed(path) ? 'public, max-age=31536000, immutable' : 'no-cache'),
  });
  return site;
}

/** Adds online play and its routes. Resolves after the first attempt to open the store, even if that failed. */
export async function addOnline(site: FastifyInstance, root: string, online: OnlineServer): Promise<void> {
  addInvitationPreviews(site, root, online);
  site.get(`/${SERVER_INFO_FILE}`, ({ raw }, reply) =>
    reply.headers(SERVICE_HEADERS).send(serviceFor(raw, online, site.server.address() as AddressInfo)),
  );
  site.get('/health', async (_, reply) => {
    const isHealthy = await online.isHealthy();
    reply.code(isHealthy ? 200 : 503).header('Cache-Control', 'no-store');
    return { status: isHealthy ? 'ok' : 'no-store', protocol: PROTOCOL_VERSION };
  });
  site.addHook('preClose', () => online.close());
  await online.start(site.server);
}
