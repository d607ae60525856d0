import type { Socket } from 'socket.io';
import { otherSide, type Side } from '../src/engine/match/match.ts';
import type { Announcement } from '../src/protocol/replies.ts';
import { MAX_WATCHED_GAMES } from '../src/protocol/requests.ts';
import type { Announcer } from './announcer.ts';
import type { Caller } from './desk.ts';

interface Followed {
  readonly code: string;
  readonly side: Side;
  readonly isHere: boolean;
}

const roomOf = (code: string, side: Side): string => `${code} ${side}`;

/** A socket and the seats that it follows. Who is there is only passed on, and never stored. */
export class SocketCaller implements Caller {
  private readonly followed = new Map<string, Followed>();

  constructor(
    private readonly socket: Socket,
    readonly address: string,
    private readonly announcer: Announcer,
  ) {
    socket.on('disconnect', () => {
      for (const seat of this.followed.values()) if (seat.isHere) this.tellRival({ ...seat, isHere: false });
    });
  }

  follow(code: string, side: Side, isHere: boolean): void {
    const [room, seat] = [roomOf(code, side), { code, side, isHere }];
    const before = this.followed.get(room);
    if (!this.socket.connected) return;
    if (!before) void this.socket.join(room);
    // Moved to the end, so that the first is the one that was asked after longest ago.
    this.followed.delete(room);
    this.followed.set(room, seat);
    if (isHere || before?.isHere) this.tellRival(seat);
    const [stalest] = this.followed.keys();
    if (stalest && this.followed.size > MAX_WATCHED_GAMES) {
      this.followed.delete(stalest);
      void this.socket.leave(stalest);
    }
  }

  announce(side: Side, announcement: Announcement): void {
    this.announcer.announce(roomOf(announcement.code, side), this.socket.id, announcement);
  }

  private tellRival({ code, side, isHere }: Followed): void {
    this.announce(otherSide(side), { type: 'presence', code, tab: this.socket.id, isHere });
  }
}
