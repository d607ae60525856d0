import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createSite } from '../../server/site.ts';
import { WATCH_SCRIPT } from './watch.ts';

export interface Site {
  readonly address: string;
  close(): Promise<void>;
}

/** Serves a build with the error watch added: as a file, since the page's policy allows no inline script. */
export async function serve(folder: string): Promise<Site> {
  const index = resolve(folder, 'index.html');
  if (!existsSync(index)) throw new Error(`${index} is missing. Build the site with: npm run build`);
  const page = readFileSync(index, 'utf8').replace('<script', '<script src="./watch.js"></script><script');
  const site = createSite(resolve(folder));
  // The offline copy asks for the page by its name.
  for (const path of ['/', '/index.html']) site.get(path, (_, reply) => reply.type('text/html').send(page));
  site.get('/watch.js', (_, reply) => reply.type('text/javascript').send(`{${WATCH_SCRIPT}}`));
  return { address: `${await site.listen({ host: '127.0.0.1', port: 0 })}/`, close: () => site.close() };
}
