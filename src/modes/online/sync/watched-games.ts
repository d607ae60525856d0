import { MAX_PENDING_REQUESTS } from '../../../protocol/requests.ts';
import type { SeatDocument } from '../../../storage/formats/seat-format.ts';
import type { StoredSeats } from '../../../storage/games/stored-seats.ts';
import type { GameReplica } from './game-replica.ts';
import type { Outbox } from './outbox.ts';
import { isSpent } from './persistence.ts';

/** Leaves the connection room for the player's own requests. */
const POLLED_AT_ONCE = MAX_PENDING_REQUESTS / 2;

export interface WatchedGame {
  readonly replica: GameReplica;
  readonly outbox: Outbox;
}

interface Ports {
  readonly seats: StoredSeats;
  readonly create: (seat: SeatDocument) => WatchedGame;
  /** Starts whatever reacts to a table's news, and returns how to stop it. */
  readonly observe: (watched: WatchedGame) => () => void;
  readonly isOpen: (code: string) => boolean;
}

const isOver = ({ stage }: SeatDocument): number => Number(stage === 'done' || stage === 'gone');

/** A table for each of the device's seats, all kept up to date by polling. */
export class WatchedGames {
  private readonly byCode = new Map<string, WatchedGame & { stop?: () => void }>();
  private isPolling = false;
  private isPollDue = false;

  constructor(private readonly ports: Ports) {}

  find(code: string): WatchedGame | undefined {
    return this.byCode.get(code);
  }

  watch(seat: SeatDocument): WatchedGame {
    const known = this.byCode.get(seat.code);
    if (known) return known;
    const watched: WatchedGame & { stop?: () => void } = this.ports.create(seat);
    // Listed first, because tending it writes to the seats, and that asks for it again.
    this.byCode.set(seat.code, watched);
    watched.stop = this.ports.observe(watched);
    void this.poll();
    return watched;
  }

  watchOnly(seats: readonly SeatDocument[]): void {
    const secrets = new Map(seats.map(({ code, secret }) => [code, secret]));
    for (const [code, { replica, stop }] of this.byCode) {
      if (secrets.get(code) === replica.key.secret) continue;
      stop?.();
      this.byCode.delete(code);
    }
    for (const seat of seats) this.watch(seat);
  }

  /** After a gap in the connection. */
  markStale(): void {
    for (const { replica } of this.byCode.values()) replica.markStale();
  }

  /** Asks for the news of every table, and sends what waits. A call during a poll brings one more after it. */
  async poll(): Promise<void> {
    this.isPollDue = true;
    if (this.isPolling) return;
    this.isPolling = true;
    while (this.isPollDue) {
      this.isPollDue = false;
      const left = this.leastUrgentFirst();
      while (left.length > 0)
        await Promise.all(
          left.splice(0, POLLED_AT_ONCE).map((each) => this.pollOne(each).catch(reportError)),
        );
    }
    this.isPolling = false;
  }

  /** Beyond its limit, the server announces only to the tables that were asked after last. */
  private leastUrgentFirst(): WatchedGame[] {
    const { seats, isOpen } = this.ports;
    const rankOf = (seat: SeatDocument): number => (isOpen(seat.code) ? -1 : isOver(seat));
    return seats.all
      .peek()
      .toSorted((one, other) => rankOf(one) - rankOf(other))
      .flatMap(({ code }) => this.byCode.get(code) ?? [])
      .reverse();
  }

  private async pollOne({ replica, outbox }: WatchedGame): Promise<void> {
    const { seats, isOpen } = this.ports;
    const { code } = replica.key;
    // Asking after a game that is gone counts as a guess, against everybody at this address.
    if ((replica.blocker.peek() && !replica.isStale) || !(await replica.refresh())) return;
    await outbox.send();
    const seat = seats.find(code);
    if (seat && isSpent(seat) && !isOpen(code)) seats.remove(code);
  }
}
