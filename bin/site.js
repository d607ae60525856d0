// @ts-check
import { basename, dirname } from 'node:path';
import fastifyStatic from '@fastify/static';
import fastify from 'fastify';

/** The build names each file in `assets` after its contents, so a name never comes to mean another file. */
const isHashed = (/** @type {string} */ path) => basename(dirname(path)) === 'assets';

/**
 * A server for a built game. It looks each file up when it is asked for, so a rebuild needs no restart.
 * @param {string} root
 */
export function createSite(root) {
  const site = fastify({ forceCloseConnections: true });
  site.register(fastifyStatic, {
    root,
    preCompressed: true,
    setHeaders: (reply, path) =>
      reply.header('Cache-Control', isHashed(path) ? 'public, max-age=31536000, immutable' : 'no-cache'),
  });
  return site;
}
