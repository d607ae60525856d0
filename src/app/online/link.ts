import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { io, type Socket } from 'socket.io-client';
import * as v from 'valibot';
import { accept, type Result, refuse } from '../../engine/result.ts';
import { Announcement, type Mismatch, type Refusal } from '../../protocol/replies.ts';
import { PROTOCOL_VERSION, type Request, SOCKET_PATH } from '../../protocol/requests.ts';
import { delay } from '../platform.ts';

/** A connection that stays silent for this long is taken for dead, whatever the browser thinks. */
const PATIENCE_MS = 5000;
const RETRY_MS = 1000;

export type LinkState = 'connecting' | 'up' | 'down' | Mismatch;

interface Listeners {
  readonly onConnect: () => void;
  readonly onAnnouncement: (announcement: Announcement) => void;
}

/** The page's one connection to the server. It mends itself, and lets through only what has the right shape. */
export class Link {
  readonly state = signal<LinkState>('connecting');
  readonly mismatch: ReadonlySignal<Mismatch | undefined> = computed(() => {
    const state = this.state.value;
    return state === 'client-too-old' || state === 'server-too-old' ? state : undefined;
  });
  private readonly socket: Socket;

  constructor(server: URL, { onConnect, onAnnouncement }: Listeners) {
    this.socket = io(server.origin, {
      path: server.pathname + SOCKET_PATH,
      transports: ['websocket'],
      auth: { protocol: PROTOCOL_VERSION },
      forceNew: true,
      timeout: PATIENCE_MS,
      reconnectionDelay: RETRY_MS / 2,
      reconnectionDelayMax: RETRY_MS * 3,
    });
    this.socket.on('connect', () => {
      this.state.value = 'up';
      onConnect();
    });
    this.socket.on('disconnect', () => {
      this.state.value = 'down';
    });
    this.socket.on('connect_error', ({ message }) => {
      this.state.value = message === 'client-too-old' || message === 'server-too-old' ? message : 'down';
    });
    this.socket.on('announcement', (data: unknown) => {
      const { success, output } = v.safeParse(Announcement, data);
      if (success) onAnnouncement(output);
    });
  }

  /** There is reason to think that the network is back, so the wait between tries is cut short. */
  nudge(): void {
    if (!this.socket.connected && this.state.peek() !== 'connecting') this.redial();
  }

  /** One try. Without a connection, an answer in time or a store behind the server, it gives nothing. */
  async tryOnce<Value>(
    request: Request,
    shape: v.GenericSchema<unknown, Value>,
  ): Promise<Result<Value, Refusal> | undefined> {
    const { socket } = this;
    const { id } = socket;
    if (!socket.connected) return undefined;
    const reply: Result<unknown, Refusal> | undefined = await socket
      .timeout(PATIENCE_MS)
      .emitWithAck('request', request)
      .catch(() => undefined);
    if (!reply) {
      if (socket.connected && socket.id === id) this.redial();
      return undefined;
    }
    if (!reply.ok && reply.refusal.code === 'not-stored') {
      this.state.value = 'down';
      return undefined;
    }
    this.state.value = 'up';
    if (!reply.ok) return reply;
    const read = v.safeParse(shape, reply.value);
    // It has rules or moves that this release does not know.
    return read.success ? accept(read.output) : refuse({ code: 'client-too-old' });
  }

  /** Sends a request until it is answered, or no longer wanted. The server counts it once. */
  async ask<Value>(
    request: Request,
    shape: v.GenericSchema<unknown, Value>,
    isWanted = (): boolean => true,
  ): Promise<Result<Value, Refusal> | undefined> {
    while (isWanted()) {
      const reply = await this.tryOnce(request, shape);
      if (reply) return reply;
      await this.nextChance();
    }
    // With nothing more to ask, nothing would ever tell that the store is back.
    if (this.socket.connected) this.state.value = 'up';
    return undefined;
  }

  private nextChance(): Promise<void> {
    if (this.socket.connected) return delay(RETRY_MS);
    return new Promise((resolve) => this.socket.once('connect', resolve));
  }

  private redial(): void {
    this.socket.disconnect().connect();
  }
}
