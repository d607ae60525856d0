#!/usr/bin/env node
// @ts-check
import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createSite } from './site.js';

const USAGE = `Usage: miniflota [--port N] [--host H]

Serves the game and prints its address.
  --port N   the port; 4747 by default, and 0 for any free one
  --host H   the address to listen on; 127.0.0.1 by default.
             With no value, or 0.0.0.0, a phone on the same network can join.`;

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(`miniflota: ${message}`);
  process.exit(1);
};

/** @param {string[]} typed */
function readOptions(typed) {
  const args = typed.map((arg, index) =>
    arg === '--host' && (typed[index + 1] ?? '-').startsWith('-') ? '--host=0.0.0.0' : arg,
  );
  try {
    return parseArgs({
      args,
      options: {
        port: { type: 'string', default: '4747' },
        host: { type: 'string', default: '127.0.0.1' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return fail(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
  }
}

/** @param {string} host */
function hostsToPrint(host) {
  if (host !== '0.0.0.0' && host !== '::') return [host.includes(':') ? `[${host}]` : host];
  const addresses = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  return addresses.filter(({ family }) => family === 'IPv4').map(({ address }) => address);
}

const { port, host, help } = readOptions(process.argv.slice(2));
if (help) {
  console.log(USAGE);
  process.exit(0);
}
if (!/^\d+$/.test(port) || Number(port) > 65535)
  fail(`"${port}" is not a port. Give a number from 0 to 65535.`);
const root = fileURLToPath(new URL('../dist', import.meta.url));
if (!existsSync(`${root}/index.html`)) fail('the game is not built. Run "npm run build" first.');

/** @type {Record<string, string>} */
const CAUSES = {
  EADDRINUSE: `port ${port} is already in use. Choose another with --port.`,
  EACCES: `port ${port} needs more rights. Choose one above 1023 with --port.`,
  EADDRNOTAVAIL: `${host} is not an address of this computer. Use --host alone for all of them.`,
};

const address = await createSite(root)
  .listen({ port: Number(port), host })
  .catch((/** @type {NodeJS.ErrnoException} */ error) => fail(CAUSES[error.code ?? ''] ?? error.message));
const chosen = Number(port) || new URL(address).port;
for (const each of hostsToPrint(host)) console.log(`Miniflota is at http://${each}:${chosen}/`);
