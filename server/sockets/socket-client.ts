import type { Socket } from 'socket.io';
import { otherSide, type Side } from '../../src/engine/match/match.ts';
import type { Broadcast } from '../../src/protocol/replies.ts';
import { MAX_WATCHED_GAMES } from '../../src/protocol/requests.ts';
import type { Client } from '../games/request-handler.ts';
import type { Broadcaster } from './broadcaster.ts';

interface WatchedSeat {
  readonly code: string;
  readonly side: Side;
  readonly isHere: boolean;
}

const roomOf = (code: string, side: Side): string => `${code} ${side}`;

/** A socket and the seats that it watches. Presence is passed on to the opponent, and is never stored. */
export class SocketClient implements Client {
  private readonly watched = new Map<string, WatchedSeat>();

  constructor(
    private readonly socket: Socket,
    readonly address: string,
    private readonly broadcaster: Broadcaster,
  ) {
    socket.on('disconnect', () => {
      for (const seat of this.watched.values())
        if (seat.isHere) this.sendPresence({ ...seat, isHere: false });
    });
  }

  watchSeat(code: string, side: Side, isHere: boolean): void {
    const [room, seat] = [roomOf(code, side), { code, side, isHere }];
    const before = this.watched.get(room);
    if (!this.socket.connected) return;
    if (!before) void this.socket.join(room);
    // Reinserting keeps the map in order of use, so its first seat is the least recently watched.
    this.watched.delete(room);
    this.watched.set(room, seat);
    if (isHere || before?.isHere) this.sendPresence(seat);
    const [oldest] = this.watched.keys();
    if (oldest && this.watched.size > MAX_WATCHED_GAMES) {
      this.watched.delete(oldest);
      void this.socket.leave(oldest);
    }
  }

  announce(side: Side, announcement: Broadcast): void {
    this.broadcaster.announce(roomOf(announcement.code, side), this.socket.id, announcement);
  }

  private sendPresence({ code, side, isHere }: WatchedSeat): void {
    this.announce(otherSide(side), { type: 'presence', code, tab: this.socket.id, isHere });
  }
}
