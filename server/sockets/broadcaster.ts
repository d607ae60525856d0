import type { Server } from 'socket.io';
import type { Broadcast } from '../../src/protocol/replies.ts';
import type { PostgresPubSub } from './postgres-pubsub.ts';

/** An announcement for every socket in a room, except the socket that caused it. */
type Envelope = readonly [room: string, except: string, announcement: Broadcast];

/** NOTIFY locks the whole database, so announcements for other processes are collected for this long first. */
const BATCH_MS = 5;

/** Sends announcements to this process's sockets at once, and to other processes in batches. */
export class Broadcaster {
  /** Set only on PostgreSQL, where there can be other processes. */
  pubSub: PostgresPubSub | undefined;
  private readonly waiting: Envelope[] = [];

  constructor(private readonly io: Server) {}

  announce(...envelope: Envelope): void {
    this.deliver(...envelope);
    if (this.pubSub && this.waiting.push(envelope) === 1) setTimeout(() => this.flush(), BATCH_MS);
  }

  flush(): void {
    if (this.waiting.length > 0) this.pubSub?.publish(JSON.stringify(this.waiting.splice(0)));
  }

  /** Delivers a batch that came from another process. */
  receive(text: string): void {
    for (const envelope of JSON.parse(text) as Envelope[]) this.deliver(...envelope);
  }

  private deliver(...[room, except, announcement]: Envelope): void {
    const { io } = this;
    if (io.sockets.adapter.rooms.has(room)) io.to(room).except(except).emit('announcement', announcement);
  }
}
