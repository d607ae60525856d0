import type { Server } from 'socket.io';
import type { Announcement } from '../src/protocol/replies.ts';
import type { FanOut } from './fan-out.ts';

/** An announcement for every socket in a room, but the one that caused it. */
type Letter = readonly [room: string, except: string, announcement: Announcement];

/** NOTIFY locks the whole database, so letters to other processes wait this long for company. */
const GATHER_MS = 5;

/** Delivers to this process's sockets at once, and to those of other processes in batches. */
export class Announcer {
  /** Set where there can be other processes. */
  fanOut: FanOut | undefined;
  private readonly waiting: Letter[] = [];

  constructor(private readonly io: Server) {}

  announce(...letter: Letter): void {
    this.deliver(...letter);
    if (this.fanOut && this.waiting.push(letter) === 1) setTimeout(() => this.flush(), GATHER_MS);
  }

  flush(): void {
    if (this.waiting.length > 0) this.fanOut?.publish(JSON.stringify(this.waiting.splice(0)));
  }

  /** Takes another process's batch. */
  receive(text: string): void {
    for (const letter of JSON.parse(text) as Letter[]) this.deliver(...letter);
  }

  private deliver(...[room, except, announcement]: Letter): void {
    const { io } = this;
    if (io.sockets.adapter.rooms.has(room)) io.to(room).except(except).emit('announcement', announcement);
  }
}
