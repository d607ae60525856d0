import type { Server as HttpServer } from 'node:http';
import type { Duplex } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import proxyAddress from 'proxy-addr';
import { Server, type Socket } from 'socket.io';
import { refuse } from '../../src/engine/result.ts';
import { RESYNC_EVENT } from '../../src/protocol/replies.ts';
import { MAX_PENDING_REQUESTS, MAX_REQUEST_BYTES, SOCKET_PATH } from '../../src/protocol/requests.ts';
import type { Client, Reply } from '../client.ts';
import { onePerTurn } from '../fair-queue.ts';
import { networkOf } from '../rate-limits.ts';
import { type AnyRequest, mismatchOf, parseRequest } from './parse-request.ts';
import { type ClientPorts, SocketClient } from './socket-client.ts';

/** A message up to this size gets a reply. A larger one closes its socket with 1009, "message too big". */
const MAX_FRAME_BYTES = MAX_REQUEST_BYTES * 16;

/** Without a limit, replies would pile up for a client that sends requests but never reads. */
const MAX_UNSENT_PACKETS = 500;

function dropIfNotReading({ conn }: Socket): void {
  let unsent = 0;
  conn.on('packetCreate', () => ++unsent === MAX_UNSENT_PACKETS && conn.close(true));
  conn.on('flush', () => {
    unsent = 0;
  });
}

/** A sleeping phone never answers a WebSocket close frame, and would keep the server from stopping. */
const CLOSE_TIMEOUT_MS = 500;
/** How long stopping waits for the requests in progress. Clients resend any that get no reply. */
const DRAIN_MS = 3000;

interface Options extends ClientPorts {
  /** Must never reject. */
  readonly handle: (request: AnyRequest, client: Client) => Promise<Reply>;
  /** The proxies whose `X-Forwarded-For` header is trusted. */
  readonly proxies: readonly string[];
}

export interface SocketServer {
  readonly connections: number;
  askAllToPoll(): void;
  /** Answers the requests in progress, and then closes every socket. */
  close(): Promise<void>;
}

/** Carries requests and replies over WebSockets. */
export function serveSockets(http: HttpServer, { handle, proxies, ...ports }: Options): SocketServer {
  const isProxy = proxyAddress.compile([...proxies]);
  const inFlight = new Set<Promise<Reply>>();
  let isClosing = false;
  const io = new Server(http, {
    path: `/${SOCKET_PATH}`,
    // Without HTTP polling, a load balancer needs no sticky sessions.
    transports: ['websocket'],
    serveClient: false,
    // Pings are most of what an idle connection costs. Proxies commonly close one that is silent for 60 s.
    pingInterval: 45_000,
    pingTimeout: 15_000,
    maxHttpBufferSize: MAX_FRAME_BYTES,
  });

  const connections = new Set<Duplex>();
  http.on('upgrade', (_, connection) =>
    connections.add(connection.once('close', () => connections.delete(connection))),
  );

  io.use(({ handshake }, next) => {
    const mismatch = mismatchOf(handshake.auth);
    next(mismatch && new Error(mismatch));
  });

  io.on('connection', (socket: Socket) => {
    const client = new SocketClient(socket, networkOf(proxyAddress(socket.request, isProxy) ?? ''), ports);
    dropIfNotReading(socket);
    const nextTurn = onePerTurn();
    let pendingCount = 0;
    const replyTo = async (parts: readonly unknown[]): Promise<Reply> => {
      const request = parseRequest(parts);
      if (!request.ok) return request;
      if (isClosing) return refuse({ code: 'not-stored' });
      if (pendingCount >= MAX_PENDING_REQUESTS) return refuse({ code: 'too-many' });
      const start = (): Promise<Reply> => handle(request.value, client);
      const pendingReply = pendingCount === 0 ? start() : nextTurn().then(start);
      pendingCount += 1;
      inFlight.add(pendingReply);
      const reply = await pendingReply;
      inFlight.delete(pendingReply);
      pendingCount -= 1;
      return reply;
    };
    socket.onAny(async (...parts: unknown[]) => {
      const acknowledge = parts.at(-1);
      const reply = await replyTo(parts);
      if (typeof acknowledge === 'function') acknowledge(reply);
      else if (!reply.ok) socket.emit('refused', reply.refusal);
    });
  });

  const close = async (): Promise<void> => {
    isClosing = true;
    await Promise.race([Promise.all(inFlight), delay(DRAIN_MS, undefined, { ref: false })]);
    // Wait for the last replies to be sent.
    await new Promise(setImmediate);
    // `io.close()` would also close the HTTP server, which belongs to the caller.
    io.engine.close();
    for (const connection of connections) setTimeout(() => connection.destroy(), CLOSE_TIMEOUT_MS).unref();
  };
  return {
    get connections() {
      return io.engine.clientsCount;
    },
    askAllToPoll: () => io.emit(RESYNC_EVENT),
    close,
  };
}
