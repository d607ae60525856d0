import { MAX_PENDING_REQUESTS } from '../../../protocol/requests.ts';
import type { SeatDocument } from '../../../storage/formats/seat-format.ts';
import type { StoredSeats } from '../../../storage/games/stored-seats.ts';
import type { GameReplica } from './game-replica.ts';
import type { Outbox } from './outbox.ts';
import { isExpired } from './replica-storage.ts';

/** Half of the server's limit, so that the player's own requests are never refused because of a poll. */
const POLLED_AT_ONCE = MAX_PENDING_REQUESTS / 2;

export interface WatchedGame {
  readonly replica: GameReplica;
  readonly outbox: Outbox;
}

interface Ports {
  readonly seats: StoredSeats;
  readonly create: (seat: SeatDocument) => WatchedGame;
  /** Starts reacting to a game's updates, and returns the function that stops it. */
  readonly observe: (watched: WatchedGame) => () => void;
  readonly isOpen: (code: string) => boolean;
}

const pollRank = ({ stage }: SeatDocument): number => Number(stage === 'done' || stage === 'gone');

/** Holds a replica and an outbox for each of the device's seats, and keeps them up to date by polling. */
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
    // Add the game first, because observing it writes to the seats, which calls this method again.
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

  markStale(): void {
    for (const { replica } of this.byCode.values()) replica.markStale();
  }

  /** Refreshes every game and sends its outbox. A call during a poll causes one more poll after it. */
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

  /** The server limits how many games it broadcasts to a connection, and keeps those that were polled last. */
  private leastUrgentFirst(): WatchedGame[] {
    const { seats, isOpen } = this.ports;
    const rankOf = (seat: SeatDocument): number => (isOpen(seat.code) ? -1 : pollRank(seat));
    return seats.all
      .peek()
      .toSorted((one, other) => rankOf(one) - rankOf(other))
      .flatMap(({ code }) => this.byCode.get(code) ?? [])
      .reverse();
  }

  private async pollOne({ replica, outbox }: WatchedGame): Promise<void> {
    const { seats, isOpen } = this.ports;
    const { code } = replica.key;
    // Polling a game that is gone counts against the server's guess limit, for everybody at this address.
    if ((replica.blocker.peek() && !replica.isStale) || !(await replica.refresh())) return;
    await outbox.send();
    const seat = seats.find(code);
    if (seat && isExpired(seat) && !isOpen(code)) seats.remove(code);
  }
}
