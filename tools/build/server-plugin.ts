import { build, type Plugin } from 'vite';
import { SERVER_INFO_FILE, type ServerInfo } from '../../src/protocol/server-info.ts';

/** Compiles the `miniflota` command to `lib`. The package's `dependencies` are not bundled. */
export async function buildServer(): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    // Kysely is 250 files, and loading them one by one would be a fifth of the server's start.
    ssr: { noExternal: ['kysely', 'valibot', 'dequal', 'pure-rand', 'uqr'] },
    build: { ssr: 'server/main.ts', outDir: 'lib', target: 'node20', assetsDir: '' },
  });
}

/**
 * Builds the server after the site. Also emits an `online.json` that says there is no server, so that a page
 * on a static host finds that out without a failed request.
 */
export function server(): Plugin {
  const serverInfo: ServerInfo = { referee: 'none' };
  return {
    name: 'server',
    apply: 'build',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: SERVER_INFO_FILE, source: JSON.stringify(serverInfo) });
    },
    closeBundle: (error) => (error ? undefined : buildServer()),
  };
}
