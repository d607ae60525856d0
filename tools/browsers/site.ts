import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { WATCH_SCRIPT } from './watch.ts';

export interface Site {
  readonly address: string;
  close(): void;
}

/** Serves a build with the error watch added: as a file, since the page's policy allows no inline script. */
export async function serve(folder: string): Promise<Site> {
  const index = join(folder, 'index.html');
  if (!existsSync(index)) throw new Error(`${index} is missing. Build the site with: npm run build`);
  const page = readFileSync(index, 'utf8').replace('<script', '<script src="./watch.js"></script><script');
  const files = sirv(folder);
  const server = createServer((request, response) => {
    const path = request.url?.split('?')[0];
    if (path === '/' || path === '/index.html')
      response.writeHead(200, { 'content-type': 'text/html' }).end(page);
    else if (path === '/watch.js')
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(`{${WATCH_SCRIPT}}`);
    else files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
