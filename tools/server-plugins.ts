import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { build, type Plugin, resolveConfig } from 'vite';
import { SERVICE_FILE, type Service } from '../src/protocol/service.ts';

const STOP_SIGNALS = ['SIGTERM', 'SIGINT'];

/** Compiles the `miniflota` command to `lib`. The package's `dependencies` stay outside it. */
export async function buildServer(): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    ssr: { noExternal: ['valibot', 'dequal', 'pure-rand', 'uqr'] },
    build: { ssr: 'server/main.ts', outDir: 'lib', target: 'node20' },
  });
}

/** A static host has no referee, and this file tells the game so without a failed request. */
export function server(): Plugin {
  const service: Service = { referee: 'none' };
  return {
    name: 'server',
    apply: 'build',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: SERVICE_FILE, source: JSON.stringify(service) });
    },
    closeBundle: (error) => (error ? undefined : buildServer()),
  };
}

/** The same referee on the development server. `tools/start.ts` passes the flags that Vite would refuse. */
export function onlineInDevelopment(): Plugin {
  let closeOnline: (() => Promise<void>) | undefined;
  return {
    name: 'online-in-development',
    apply: (_, { command }) => command === 'serve' && !process.env.VITEST,
    async config() {
      const { deny } = (await resolveConfig({ configFile: false }, 'serve')).server.fs;
      const { PORT } = process.env;
      // `--data` may name a folder in the checkout, all of which Vite serves.
      return {
        server: { fs: { deny: [...deny, 'miniflota.sqlite*'] }, ...(PORT && { port: Number(PORT) }) },
      };
    },
    // Vite calls this when it restarts, as after a change to its configuration.
    closeBundle: () => closeOnline?.(),
    async configureServer(vite) {
      const [
        { Online },
        { openLog },
        { onlineSettingsOf, placeOf },
        { SERVICE_HEADERS, serviceFor, welcomeTo },
      ] = await Promise.all([
        import('../server/online.ts'),
        import('../server/log.ts'),
        import('../server/options.ts'),
        import('../server/addresses.ts'),
      ]);
      const http = vite.httpServer as Server;
      const listening = (): AddressInfo => http.address() as AddressInfo;
      const settings = onlineSettingsOf(JSON.parse(process.env.MINIFLOTA_FLAGS ?? '{}'), process.env);
      const online = new Online({ ...settings, log: openLog().child({}, { level: 'warn' }) });
      await online.start(http);
      // Left to Vite, a signal would end the process with the latest games still in the `-wal` file.
      const stop = (): void => void online.close().finally(() => process.exit(0));
      for (const signal of STOP_SIGNALS) process.on(signal, stop);
      closeOnline = () =>
        online.close().finally(() => {
          for (const signal of STOP_SIGNALS) process.off(signal, stop);
        });
      vite.middlewares.use(`/${SERVICE_FILE}`, (request, response) => {
        response.writeHead(200, { ...SERVICE_HEADERS, 'Content-Type': 'application/json' });
        response.end(JSON.stringify(serviceFor(request, online, listening())));
      });
      const { printUrls } = vite;
      vite.printUrls = () => {
        printUrls();
        console.log(`\n${welcomeTo(online, listening(), placeOf(settings))}`);
      };
    },
  };
}
