import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Plugin, resolveConfig } from 'vite';
import { SERVER_INFO_FILE } from '../../src/protocol/server-info.ts';

const STOP_SIGNALS = ['SIGTERM', 'SIGINT'];

/** Runs online play on the development server. Its flags come from `start.ts`. */
export function onlineInDevelopment(): Plugin {
  let closeOnline: (() => Promise<void>) | undefined;
  return {
    name: 'online-in-development',
    apply: (_, { command }) => command === 'serve' && !process.env.VITEST,
    async config() {
      const { deny } = (await resolveConfig({ configFile: false }, 'serve')).server.fs;
      const { PORT } = process.env;
      // Vite serves the whole checkout, and `--data` may name a folder inside it.
      return {
        server: { fs: { deny: [...deny, 'miniflota.sqlite*'] }, ...(PORT && { port: Number(PORT) }) },
      };
    },
    // Vite calls this when it restarts, as after a change to its configuration.
    closeBundle: () => closeOnline?.(),
    async configureServer(vite) {
      const [
        { OnlineServer },
        { openLog },
        { onlineSettingsOf, describeStore },
        { SERVICE_HEADERS, serviceFor, startupMessage },
      ] = await Promise.all([
        import('../../server/online-server.ts'),
        import('../../server/log.ts'),
        import('../../server/options.ts'),
        import('../../server/http/addresses.ts'),
      ]);
      const http = vite.httpServer as Server;
      const listening = (): AddressInfo => http.address() as AddressInfo;
      const settings = onlineSettingsOf(JSON.parse(process.env.MINIFLOTA_FLAGS ?? '{}'), process.env);
      const online = await OnlineServer.create({ ...settings, log: openLog().child({}, { level: 'warn' }) });
      await online.start(http);
      // Vite's own signal handling would end the process with the latest games still in the `-wal` file.
      const stop = (): void => void online.close().finally(() => process.exit(0));
      for (const signal of STOP_SIGNALS) process.on(signal, stop);
      closeOnline = () =>
        online.close().finally(() => {
          for (const signal of STOP_SIGNALS) process.off(signal, stop);
        });
      vite.middlewares.use(`/${SERVER_INFO_FILE}`, (request, response) => {
        response.writeHead(200, { ...SERVICE_HEADERS, 'Content-Type': 'application/json' });
        response.end(JSON.stringify(serviceFor(request, online, listening())));
      });
      const { printUrls } = vite;
      vite.printUrls = () => {
        printUrls();
        console.log(`\n${startupMessage(online, listening(), describeStore(settings))}`);
      };
    },
  };
}
