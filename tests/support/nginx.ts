import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { freePort } from '../../tools/setup/free-port.ts';
import { requireProgram } from '../../tools/setup/programs.ts';

const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** The published recipe, edited as its comments say for these servers and a sub-path, and moved to loopback. */
function recipeFor(addresses, path, port) {
  return readFileSync('deploy/nginx.conf', 'utf8')
    .replace(/server 127\.0\.0\.1:4747(.*)/, (_, rest) =>
      addresses.map((address) => `server ${new URL(address).host}${rest}`).join('\n'),
    )
    .replace('$miniflota_path /;', () => `$miniflota_path ${path};`)
    .replace('location / {', `location ${path} {`)
    .replace(/listen 80;\s+listen \[::]:80;/, `listen 127.0.0.1:${port};`);
}

/** Runs a real nginx in front of servers on loopback. */
export async function startNginx(addresses, path = '/games/flota/') {
  const [folder, port] = [mkdtempSync(join(tmpdir(), 'miniflota-nginx-')), await freePort()];
  // When root starts nginx, its worker runs as nobody.
  chmodSync(folder, 0o755);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {}
    http { ${TEMPORARY.map((name) => `${name}_temp_path ${name};`).join(' ')} ${recipeFor(addresses, path, port)} }`,
  );
  const child = spawn(requireProgram(['nginx'], 'nginx-light'), [
    '-p',
    folder,
    '-c',
    'nginx.conf',
    '-e',
    'stderr',
  ]);
  let printed = '';
  child.stderr.on('data', (text) => (printed += text));
  const address = `http://127.0.0.1:${port}${path}`;
  while (!(await fetch(`${address}health`).catch(() => false))) {
    if (child.exitCode !== null) throw new Error(`nginx ended: ${printed}`);
    await delay(20);
  }
  return {
    address,
    async stop() {
      if (child.kill()) await once(child, 'close');
      rmSync(folder, { recursive: true });
    },
  };
}
