import type { Server as HttpServer } from 'node:http';
import type { Duplex } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import proxyAddress from 'proxy-addr';
import { Server, type Socket } from 'socket.io';
import { refuse } from '../src/engine/result.ts';
import {
  MAX_PENDING_REQUESTS,
  MAX_REQUEST_BYTES,
  type Request,
  SOCKET_PATH,
} from '../src/protocol/requests.ts';
import { Announcer } from './announcer.ts';
import { SocketCaller } from './caller.ts';
import type { Caller, Reply } from './desk.ts';
import { onePerTurn } from './fair-queue.ts';
import { mismatchOf, readRequest } from './reading.ts';

/** A message up to this size is still answered. A larger one closes its socket with 1009, "message too big". */
const MAX_FRAME_BYTES = MAX_REQUEST_BYTES * 16;

/** Replies would pile up without end for a client that asks but never reads. */
const MOST_UNSENT = 500;

function dropIfClogged({ conn }: Socket): void {
  let unsent = 0;
  conn.on('packetCreate', () => ++unsent === MOST_UNSENT && conn.close(true));
  conn.on('flush', () => {
    unsent = 0;
  });
}

/** A sleeping phone never answers a goodbye, and would keep the server from stopping. */
const GOODBYE_MS = 500;
/** How long stopping waits for the requests in progress. Their clients send again any that are left. */
const DRAIN_MS = 3000;

interface Options {
  /** Never rejects. */
  readonly answer: (request: Request, caller: Caller) => Promise<Reply>;
  /** The addresses whose `X-Forwarded-For` is believed. */
  readonly proxies: readonly string[];
}

export interface Sockets {
  readonly announcer: Announcer;
  /** Answers the requests in progress first. */
  close(): Promise<void>;
}

/** Carries requests and replies over WebSockets. */
export function serveSockets(http: HttpServer, { answer, proxies }: Options): Sockets {
  const isProxy = proxyAddress.compile([...proxies]);
  const inHand = new Set<Promise<Reply>>();
  let isClosing = false;
  const io = new Server(http, {
    path: `/${SOCKET_PATH}`,
    // With no polling, a load balancer need not keep a client on one process.
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_FRAME_BYTES,
  });

  const announcer = new Announcer(io);

  const lines = new Set<Duplex>();
  http.on('upgrade', (_, line) => lines.add(line.once('close', () => lines.delete(line))));

  io.use(({ handshake }, next) => {
    const mismatch = mismatchOf(handshake.auth);
    next(mismatch && new Error(mismatch));
  });

  io.on('connection', (socket: Socket) => {
    const caller = new SocketCaller(socket, proxyAddress(socket.request, isProxy), announcer);
    dropIfClogged(socket);
    const nextTurn = onePerTurn();
    let unanswered = 0;
    const replyTo = async (parts: readonly unknown[]): Promise<Reply> => {
      const request = readRequest(parts);
      if (!request.ok) return request;
      if (isClosing) return refuse({ code: 'not-stored' });
      if (unanswered >= MAX_PENDING_REQUESTS) return refuse({ code: 'too-many' });
      const start = (): Promise<Reply> => answer(request.value, caller);
      const answering = unanswered === 0 ? start() : nextTurn().then(start);
      unanswered += 1;
      inHand.add(answering);
      const reply = await answering;
      inHand.delete(answering);
      unanswered -= 1;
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
    await Promise.race([Promise.all(inHand), delay(DRAIN_MS, undefined, { ref: false })]);
    // Lets the last replies go out.
    await new Promise(setImmediate);
    // Not `io.close()`, which would also close an HTTP server that is not ours.
    io.engine.close();
    for (const line of lines) setTimeout(() => line.destroy(), GOODBYE_MS).unref();
    announcer.flush();
  };
  return { announcer, close };
}
