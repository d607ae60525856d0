// The client is a download of its own, which only a device that plays online fetches. The build names it after its file.
import { SERVER_INFO_FILE, type ServerInfo } from '../../protocol/server-info.ts';
import type { App } from '../../shell/mode.ts';

const importClient = () => import('./online-client.tsx');
export type Client = InstanceType<Awaited<ReturnType<typeof importClient>>['OnlineClient']>;

let client: Promise<Client> | undefined;

/** With no answer there may still be a server, and connecting will show whether there is. */
async function fetchServerInfo(): Promise<ServerInfo> {
  if (import.meta.env.ONLINE_SERVER) return { referee: 'ready' };
  const response = await fetch(SERVER_INFO_FILE, { cache: 'no-store' }).catch(() => undefined);
  if (!response || response.status >= 500) return { referee: 'ready' };
  return response.json().catch(() => ({ referee: 'none' }));
}

/** Starts the page's one client, or says why not. A game in progress waits for a store that is down; a new one does not. */
export async function startClient(
  app: App,
  waitsForStore: boolean,
): Promise<Client | 'noServer' | 'noStore'> {
  if (!client) {
    const serverInfo = await fetchServerInfo();
    if (serverInfo.referee === 'no-store' && !waitsForStore) return 'noStore';
    if (serverInfo.referee !== 'ready' && serverInfo.referee !== 'no-store') return 'noServer';
    client ??= app.loader.load(importClient).then(({ OnlineClient }) => new OnlineClient(app, serverInfo));
  }
  return client;
}
