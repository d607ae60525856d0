import type { Server } from 'socket.io';
import type { Announcement } from '../src/protocol/replies.ts';

/** An announcement for every socket in a room, but the one that caused it. */
type Letter = readonly [room: string, except: string, announcement: Announcement];

/** NOTIFY locks the whole database, so letters to other processes wait this long for company. */
const GATHER_MS = 5;

/** Delivers to this process's sockets at once, and to those of its peers in batches. */
export class Announcer {
  private readonly waiting: Letter[] = [];

  constructor(
    private readonly io: Server,
    private readonly hasPeers: boolean,
  ) {
    io.on('letters', (letters: readonly Letter[]) => {
      for (const letter of letters) this.deliver(...letter);
    });
  }

  announce(...letter: Letter): void {
    this.deliver(...letter);
    if (this.hasPeers && this.waiting.push(letter) === 1) setTimeout(() => this.flush(), GATHER_MS);
  }

  flush(): void {
    if (this.waiting.length > 0) this.io.serverSideEmit('letters', this.waiting.splice(0));
  }

  private deliver(...[room, except, announcement]: Letter): void {
    const { io } = this;
    if (io.sockets.adapter.rooms.has(room))
      io.local.to(room).except(except).emit('announcement', announcement);
  }
}
