import type { AddressInfo } from 'node:net';
import { basename, dirname } from 'node:path';
import fastifyStatic from '@fastify/static';
import fastify, { type FastifyInstance } from 'fastify';
import { PROTOCOL_VERSION } from '../src/protocol/requests.ts';
import { SERVICE_FILE } from '../src/protocol/service.ts';
import { SERVICE_HEADERS, serviceFor } from './addresses.ts';
import type { Online } from './online.ts';

/** The build names each file in `assets` after its contents, so a name never comes to mean another file. */
const isHashed = (path: string): boolean => basename(dirname(path)) === 'assets';

/**
 * A server for a built game. It looks each file up when it is asked for, so a rebuild needs no restart. It logs
 * no request, since an address may hold an invitation's code.
 */
export function createSite(root: string): FastifyInstance {
  const site = fastify({ forceCloseConnections: true });
  site.register(fastifyStatic, {
    root,
    preCompressed: true,
    setHeaders: (reply, path) =>
      reply.header('Cache-Control', isHashed(path) ? 'public, max-age=31536000, immutable' : 'no-cache'),
  });
  return site;
}

/** Resolves after the first try at the store. */
export async function addOnline(site: FastifyInstance, online: Online): Promise<void> {
  site.get(`/${SERVICE_FILE}`, ({ raw }, reply) =>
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
