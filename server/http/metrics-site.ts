import fastify, { type FastifyInstance } from 'fastify';
import { collectDefaultMetrics, type Registry } from 'prom-client';

/** Each sample of the event loop's delay wakes the process, and is reported with this much added. */
const SAMPLE_MS = 50;

/** Serves `/metrics`, with Node's own figures added. It has a port of its own, so that no proxy publishes it by mistake. */
export function createMetricsSite(registry: Registry): FastifyInstance {
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: SAMPLE_MS });
  return fastify({ forceCloseConnections: true }).get('/metrics', (_, reply) => {
    reply.type(registry.contentType);
    return registry.metrics();
  });
}
