import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { FastifyInstance } from 'fastify';
import { limitHeapGrowth } from './heap-growth.ts';
import { addressesOf, startupMessage } from './http/addresses.ts';
import { createMetricsSite } from './http/metrics-site.ts';
import { addOnline, createSite } from './http/site.ts';
import { causeOf, openLog } from './log.ts';
import { OnlineServer } from './online-server.ts';
import { describeStore, type Listening, type ServeOptions } from './options.ts';
import { FolderInUse } from './store/backend.ts';

/** The path is relative to `lib`, where this file is compiled to. */
const BUILT_GAME = fileURLToPath(new URL('../dist', import.meta.url));
/** A database that no longer answers must not keep the process from ending. */
const STOP_TIMEOUT_MS = 8000;

/** `prefix` starts the names of the flags that chose the port and the host. */
async function listen(
  site: FastifyInstance,
  { port, host }: Listening,
  prefix: string,
): Promise<AddressInfo> {
  const causes: Record<string, string> = {
    EADDRINUSE: `port ${port} is already in use. Choose another with ${prefix}port.`,
    EACCES: `port ${port} needs more rights. Choose one above 1023 with ${prefix}port.`,
    ENOTFOUND: `no computer is called ${host}. Give ${prefix}host an address of this one, or 0.0.0.0 for all of them.`,
    EADDRNOTAVAIL: `${host} is not an address of this computer. Use ${prefix}host 0.0.0.0 for all of them.`,
  };
  await site.listen({ port, host }).catch((error: NodeJS.ErrnoException) => {
    throw new Error(causes[error.code ?? ''] ?? error.message);
  });
  return site.server.address() as AddressInfo;
}

/** Resolves once the server is ready. It then runs until it gets a signal to stop. */
export async function serve(options: ServeOptions): Promise<void> {
  limitHeapGrowth();
  const log = openLog();
  const [site, online] = [
    createSite(BUILT_GAME, options.proxies),
    await OnlineServer.create({ ...options, log }),
  ];
  await addOnline(site, BUILT_GAME, online);
  if (online.failure instanceof FolderInUse)
    throw new Error(
      `another Miniflota server is already using ${options.data}. Stop it, or choose another folder with --data.`,
    );
  const metrics =
    options.metrics &&
    (await listen(createMetricsSite(online.metrics.registry), options.metrics, '--metrics-'));
  const listening = await listen(site, options, '--');

  const stop = async (signal: string): Promise<void> => {
    log.info({ signal }, 'stopping');
    setTimeout(() => process.exit(1), STOP_TIMEOUT_MS);
    await site.close().catch((error: unknown) => {
      log.error({ cause: causeOf(error) }, 'the store did not close cleanly');
      process.exit(1);
    });
    log.info('stopped');
    process.exit(0);
  };
  // Under npx, Ctrl+C arrives twice: once from the terminal and once from npm.
  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => (stopping ??= stop(signal)));

  const lines = addressesOf(listening).map((address) => `Miniflota is at ${address}`);
  if (metrics) lines.push(`Its metrics are at ${addressesOf(metrics)[0]}metrics`);
  console.log([...lines, startupMessage(online, listening, describeStore(options))].join('\n'));
}
