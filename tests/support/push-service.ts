import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';

/** A push service on loopback. It holds each subscription's private key, so it can decrypt as a browser would. */
export async function startPushService() {
  const inboxes = new Map();
  const server = createServer(async (request, response) => {
    const inbox = inboxes.get(request.url);
    const body = await buffer(request);
    service.paths.push(request.url);
    if (!inbox) return response.writeHead(404).end();
    const { auth } = inbox.subscription;
    const text = ece
      .decrypt(body, { version: 'aes128gcm', privateKey: inbox.keys, authSecret: auth })
      .toString();
    inbox.received.push({ headers: request.headers, text, message: JSON.parse(text) });
    const [status, headers] = inbox.answers.shift() ?? [201];
    if (status !== 'hang') response.writeHead(status, headers).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const service = {
    origin: `http://127.0.0.1:${server.address().port}`,
    /** The path of every request so far. */
    paths: [],
    /** A new subscription. `answers` holds the status and headers of the next replies, which are otherwise 201. */
    inbox(...answers) {
      const [keys, path] = [createECDH('prime256v1'), `/push/${randomBytes(8).toString('hex')}`];
      const subscription = {
        endpoint: service.origin + path,
        p256dh: keys.generateKeys('base64url'),
        auth: randomBytes(16).toString('base64url'),
      };
      inboxes.set(path, { keys, subscription, answers, received: [] });
      return inboxes.get(path);
    },
    stop: () => server.close().closeAllConnections(),
  };
  return service;
}
