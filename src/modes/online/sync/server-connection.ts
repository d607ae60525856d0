import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { io, type Socket } from 'socket.io-client';
import * as v from 'valibot';
import { accept, type Result, refuse } from '../../../engine/result.ts';
import { timer } from '../../../platform/timer.ts';
import { PollSchedule } from '../../../protocol/poll-schedule.ts';
import { Broadcast, RESYNC_EVENT, type Refusal, type VersionMismatch } from '../../../protocol/replies.ts';
import { HANDSHAKE, type Request, SOCKET_PATH } from '../../../protocol/requests.ts';
import type { RoomRequest } from '../../../protocol/room-requests.ts';
import { SERVER_INFO_FILE, type ServerInfo } from '../../../protocol/server-info.ts';

/** A connection that is silent for this long counts as dead, whatever the browser reports. */
const TIMEOUT_MS = 5000;
/** Retries have random jitter, so that the players of a restarted server do not all return at once. */
const RETRY_MS = { min: 500, jitter: 1500 };

type ConnectionState = 'connecting' | 'up' | 'down' | VersionMismatch;

interface Listeners {
  readonly onConnect: () => void;
  readonly onBroadcast: (broadcast: Broadcast) => void;
  /** A broadcast failed validation, so an update has been missed. */
  readonly onUnreadable: () => void;
}

/** Asks over plain HTTP, because after failed WebSocket handshakes Firefox delays the next by up to a minute. */
function isReady(server: URL): Promise<boolean> {
  return fetch(new URL(SERVER_INFO_FILE, server), {
    cache: 'no-store',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((response) => response.json())
    .then(({ referee }: ServerInfo) => referee === 'ready')
    .catch(() => false);
}

/** The page's one connection to the server. It reconnects by itself, and validates everything that it receives. */
export class ServerConnection {
  readonly state = signal<ConnectionState>('connecting');
  readonly mismatch: ReadonlySignal<VersionMismatch | undefined> = computed(() => {
    const state = this.state.value;
    return state === 'client-too-old' || state === 'server-too-old' ? state : undefined;
  });
  readonly polls = new PollSchedule(() => performance.now());
  private readonly socket: Socket;
  /** Ends the wait between two retries early. */
  private skipWait: (() => void) | undefined;

  constructor(
    private readonly server: URL,
    { onConnect, onBroadcast, onUnreadable }: Listeners,
  ) {
    this.socket = io(server.origin, {
      path: server.pathname + SOCKET_PATH,
      transports: ['websocket'],
      auth: HANDSHAKE,
      forceNew: true,
      timeout: TIMEOUT_MS,
      reconnection: false,
    });
    this.socket.on('connect', () => {
      this.polls.wake();
      this.state.value = 'up';
      onConnect();
    });
    this.socket.on('disconnect', (reason) => reason === 'io client disconnect' || void this.reconnect());
    this.socket.on('connect_error', ({ message }) => {
      if (message === 'client-too-old' || message === 'server-too-old') this.state.value = message;
      else void this.reconnect();
    });
    // The next regular poll is soon enough, and spreads out the polls of all the server's pages.
    this.socket.on(RESYNC_EVENT, () => this.polls.wake());
    this.socket.on('announcement', (data: unknown) => {
      const { success, output } = v.safeParse(Broadcast, data);
      if (!success) return onUnreadable();
      this.polls.hear(output);
      onBroadcast(output);
    });
  }

  /** Listens to one of the server's events, on this connection and any later one. Returns how to stop. */
  listen(event: string, listener: (data: unknown) => void): () => void {
    this.socket.on(event, listener);
    return () => this.socket.off(event, listener);
  }

  /** Call when the network seems to be back, to skip the wait before the next retry or poll. */
  retryNow(): void {
    this.polls.wake();
    if (this.mismatch.peek()) void this.reconnect();
    this.skipWait?.();
  }

  /** Sends a request once. Returns undefined with no connection, on a timeout, or if the server's store is down. */
  async requestOnce<Value>(
    request: Request | RoomRequest,
    schema: v.GenericSchema<unknown, Value>,
  ): Promise<Result<Value, Refusal> | undefined> {
    const { socket } = this;
    const { id } = socket;
    if (!socket.connected) return undefined;
    if (request.type !== 'sync' && request.type !== 'watch') this.polls.wake();
    const reply: Result<unknown, Refusal> | undefined = await socket
      .timeout(TIMEOUT_MS)
      .emitWithAck('request', request)
      .catch(() => undefined);
    if (!reply || (!reply.ok && reply.refusal.code === 'not-stored')) {
      // Behind a load balancer, a new connection may reach a process whose store works.
      if (socket.connected && socket.id === id) void this.reconnect();
      return undefined;
    }
    // A server that does not know a request's type is from an earlier release.
    if (!reply.ok) return reply.refusal.field === 'type' ? refuse({ code: 'server-too-old' }) : reply;
    const read = v.safeParse(schema, reply.value);
    // An unreadable reply has rules or moves that this release does not know.
    return read.success ? accept(read.output) : refuse({ code: 'client-too-old' });
  }

  /** Sends a request until it is answered, or no longer wanted. The server counts it once. */
  async request<Value>(
    request: Request | RoomRequest,
    schema: v.GenericSchema<unknown, Value>,
    isWanted: () => boolean,
  ): Promise<Result<Value, Refusal> | undefined> {
    while (isWanted()) {
      const reply = await this.requestOnce(request, schema);
      if (reply) return reply;
      if (!this.socket.connected) await new Promise<void>((resolve) => this.socket.once('connect', resolve));
    }
    return undefined;
  }

  private async reconnect(): Promise<void> {
    this.socket.disconnect();
    // Socket.IO would send these on the next connection, and a claim must never arrive late.
    this.socket.sendBuffer = [];
    this.state.value = 'down';
    do await this.wait();
    while (!(await isReady(this.server)));
    this.socket.connect();
  }

  private wait(): Promise<void> {
    return new Promise((resolve) => {
      this.skipWait = resolve;
      timer(RETRY_MS.min + Math.random() * RETRY_MS.jitter, resolve);
    });
  }
}
