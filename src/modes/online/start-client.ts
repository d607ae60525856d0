// The client is a download of its own, which only a device that plays online fetches. The build names it after its file.
import { SERVICE_FILE, type Service } from '../../protocol/service.ts';
import type { App } from '../../shell/mode.ts';

const importClient = () => import('./online.tsx');
type Client = InstanceType<Awaited<ReturnType<typeof importClient>>['OnlineClient']>;

let client: Promise<Client> | undefined;

/** With no answer there may still be a server, and connecting will show whether there is. */
async function findService(): Promise<Service> {
  if (import.meta.env.ONLINE_SERVER) return { referee: 'ready' };
  const response = await fetch(SERVICE_FILE, { cache: 'no-store' }).catch(() => undefined);
  if (!response || response.status >= 500) return { referee: 'ready' };
  return response.json().catch(() => ({ referee: 'none' }));
}

/** Starts the page's one client, or says why not. A game in progress waits for a store that is down; a new one does not. */
export async function startClient(
  app: App,
  waitsForStore: boolean,
): Promise<Client | 'noServer' | 'noStore'> {
  if (!client) {
    const service = await findService();
    if (service.referee === 'no-store' && !waitsForStore) return 'noStore';
    if (service.referee !== 'ready' && service.referee !== 'no-store') return 'noServer';
    client ??= app.loader.load(importClient).then(({ OnlineClient }) => new OnlineClient(app, service));
  }
  return client;
}
