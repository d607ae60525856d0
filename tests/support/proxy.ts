import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';

const PREFIX = '/games/flota';

/** A reverse proxy that publishes a server under a sub-path, and can simulate network failures. */
export async function startProxy(target) {
  const { hostname: host, port } = new URL(target);
  const inner = (url) => (url.startsWith(`${PREFIX}/`) ? url.slice(PREFIX.length) : '/outside-the-sub-path');
  const tunnels = new Set();
  let isCut = false;

  const proxy = createServer((incoming, response) => {
    const forwarded = request(
      { host, port, path: inner(incoming.url), headers: incoming.headers },
      (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(forwarded.on('error', () => response.writeHead(502).end()));
  });
  proxy.on('upgrade', ({ url, headers }, client) => {
    if (isCut) return client.destroy();
    const tunnel = { client, server: connect(port, host) };
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    tunnel.server.write(`GET ${inner(url)} HTTP/1.1\r\n${lines.join('')}\r\n`);
    client.pipe(tunnel.server).pipe(client);
    for (const end of [client, tunnel.server]) end.on('error', () => client.destroy());
    tunnels.add(tunnel);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  const cut = () => {
    isCut = true;
    for (const { client, server } of tunnels) for (const end of [client, server]) end.destroy();
  };
  return {
    address: `http://127.0.0.1:${proxy.address().port}${PREFIX}/`,
    /** The browser's messages still reach the server, but the replies are dropped. */
    loseReplies() {
      for (const { client, server } of tunnels) server.unpipe(client);
    },
    cut,
    restore() {
      isCut = false;
    },
    stop() {
      cut();
      proxy.close().closeAllConnections();
    },
  };
}
