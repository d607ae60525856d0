// The `miniflota` command.
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { addressesOf, startupMessage } from './http/addresses.ts';
import { addOnline, createSite } from './http/site.ts';
import { causeOf, openLog } from './log.ts';
import { OnlineServer } from './online-server.ts';
import { type CommandOptions, describeStore, readOptions, USAGE } from './options.ts';
import { FolderInUse } from './store/backend.ts';

/** The path is relative to `lib`, where this file is compiled to. */
const BUILT_GAME = fileURLToPath(new URL('../dist', import.meta.url));
/** A database that no longer answers must not keep the process from ending. */
const STOP_TIMEOUT_MS = 8000;

function explainListenError(error: NodeJS.ErrnoException, { port, host }: CommandOptions): Error {
  const causes: Record<string, string> = {
    EADDRINUSE: `port ${port} is already in use. Choose another with --port.`,
    EACCES: `port ${port} needs more rights. Choose one above 1023 with --port.`,
    ENOTFOUND: `no computer is called ${host}. Give --host an address of this one, or no value for all of them.`,
    EADDRNOTAVAIL: `${host} is not an address of this computer. Use --host alone for all of them.`,
  };
  return new Error(causes[error.code ?? ''] ?? error.message);
}

async function serve(options: CommandOptions): Promise<void> {
  // Each move turns the previous game state into long-lived garbage. With memory to spare, V8 would let the
  // heap grow fourfold before collecting it.
  setFlagsFromString('--heap-growing-percent=80');
  const log = openLog();
  const [site, online] = [createSite(BUILT_GAME, options.proxies), new OnlineServer({ ...options, log })];
  await addOnline(site, BUILT_GAME, online);
  if (online.failure instanceof FolderInUse)
    throw new Error(
      `another Miniflota server is already using ${options.data}. Stop it, or choose another folder with --data.`,
    );
  await site.listen({ port: options.port, host: options.host }).catch((error: NodeJS.ErrnoException) => {
    throw explainListenError(error, options);
  });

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

  const listening = site.server.address() as AddressInfo;
  const lines = addressesOf(listening).map((address) => `Miniflota is at ${address}`);
  console.log([...lines, startupMessage(online, listening, describeStore(options))].join('\n'));
}

try {
  const options = readOptions(process.argv.slice(2), process.env);
  if (options === 'help') console.log(USAGE);
  else await serve(options);
} catch (error) {
  console.error(`miniflota: ${causeOf(error)}`);
  process.exit(1);
}
