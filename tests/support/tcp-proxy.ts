import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP proxy to the port of a URL on loopback. The returned `url` is the same URL through the proxy. */
export async function startTcpProxy(target) {
  const url = new URL(target);
  const { hostname, port } = url;
  const [live, all] = [new Set(), new Set()];
  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: hostname, port, noDelay: true });
    const tunnel = { client, server, sent: '' };
    client.on('data', (bytes) => (tunnel.sent = (tunnel.sent + bytes).slice(-2000)));
    client.pipe(server).pipe(client);
    for (const end of [client, server]) {
      all.add(end.on('error', () => 'closed next'));
      end.on('close', () => {
        all.delete(end);
        if (live.delete(tunnel)) for (const each of [client, server]) each.destroy();
      });
    }
    live.add(tunnel);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  url.port = proxy.address().port;
  return {
    url: url.href,
    /**
     * Makes open connections stop passing data without closing, as when a firewall forgets them. New
     * connections still work. `matches` chooses connections by the last text that each sent. Returns how many
     * were silenced.
     */
    silence(matches = () => true) {
      const silenced = [...live].filter(({ sent }) => matches(sent));
      for (const tunnel of silenced) {
        live.delete(tunnel);
        for (const end of [tunnel.client, tunnel.server]) end.unpipe().pause();
      }
      return silenced.length;
    },
    stop() {
      for (const end of all) end.destroy();
      proxy.close();
    },
  };
}
