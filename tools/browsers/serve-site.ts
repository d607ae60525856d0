import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pino } from 'pino';
import { addOnline, createSite } from '../../server/http/site.ts';
import { OnlineServer } from '../../server/online-server.ts';
import { ERROR_COLLECTOR_SCRIPT } from './page-errors.ts';

export interface Site {
  readonly address: string;
  close(): Promise<void>;
}

/**
 * Serves a build with online play, and adds the error collector to the page. The collector is a file of its
 * own, because the page's policy would block an inline script.
 */
export async function serve(folder: string): Promise<Site> {
  const index = resolve(folder, 'index.html');
  if (!existsSync(index)) throw new Error(`${index} is missing. Build the site with: npm run build`);
  const page = readFileSync(index, 'utf8').replace(
    '<script',
    '<script src="./page-errors.js"></script><script',
  );
  const site = createSite(resolve(folder));
  // The offline copy asks for the page by its name.
  for (const path of ['/', '/index.html']) site.get(path, (_, reply) => reply.type('text/html').send(page));
  site.get('/page-errors.js', (_, reply) =>
    reply.type('text/javascript').send(`{${ERROR_COLLECTOR_SCRIPT}}`),
  );
  const data = mkdtempSync(join(tmpdir(), 'miniflota-'));
  await addOnline(
    site,
    resolve(folder),
    await OnlineServer.create({ data, proxies: [], log: pino({ level: 'warn' }) }),
  );
  const close = (): Promise<void> => site.close().then(() => rmSync(data, { recursive: true }));
  return { address: `${await site.listen({ host: '127.0.0.1', port: 0 })}/`, close };
}
