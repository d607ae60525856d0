import type { KeptSeat } from '../../profile/formats/seat-format.ts';
import type { Seats } from '../../profile/seats.ts';
import { MOST_UNANSWERED } from '../../protocol/requests.ts';
import { isSpent } from './keeping.ts';
import type { Outbox } from './outbox.ts';
import type { TableCopy } from './table-copy.ts';

/** Leaves the connection room for the player's own requests. */
const POLLED_AT_ONCE = MOST_UNANSWERED / 2;

export interface FollowedTable {
  readonly table: TableCopy;
  readonly outbox: Outbox;
}

interface Ports {
  readonly seats: Seats;
  readonly open: (seat: KeptSeat) => FollowedTable;
  /** Starts whatever reacts to a table's news, and returns how to stop it. */
  readonly tend: (followed: FollowedTable) => () => void;
  readonly isOpen: (code: string) => boolean;
}

const isOver = ({ stage }: KeptSeat): number => Number(stage === 'done' || stage === 'gone');

/** A table for each of the device's seats, all kept up to date by polling. */
export class FollowedTables {
  private readonly byCode = new Map<string, FollowedTable & { stop?: () => void }>();
  private isPolling = false;
  private isPollDue = false;

  constructor(private readonly ports: Ports) {}

  find(code: string): FollowedTable | undefined {
    return this.byCode.get(code);
  }

  follow(seat: KeptSeat): FollowedTable {
    const known = this.byCode.get(seat.code);
    if (known) return known;
    const followed: FollowedTable & { stop?: () => void } = this.ports.open(seat);
    // Listed first, because tending it writes to the seats, and that asks for it again.
    this.byCode.set(seat.code, followed);
    followed.stop = this.ports.tend(followed);
    void this.poll();
    return followed;
  }

  followOnly(seats: readonly KeptSeat[]): void {
    const secrets = new Map(seats.map(({ code, secret }) => [code, secret]));
    for (const [code, { table, stop }] of this.byCode) {
      if (secrets.get(code) === table.key.secret) continue;
      stop?.();
      this.byCode.delete(code);
    }
    for (const seat of seats) this.follow(seat);
  }

  /** After a gap in the connection. */
  markStale(): void {
    for (const { table } of this.byCode.values()) table.markStale();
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
  private leastUrgentFirst(): FollowedTable[] {
    const { seats, isOpen } = this.ports;
    const rankOf = (seat: KeptSeat): number => (isOpen(seat.code) ? -1 : isOver(seat));
    return seats.all
      .peek()
      .toSorted((one, other) => rankOf(one) - rankOf(other))
      .flatMap(({ code }) => this.byCode.get(code) ?? [])
      .reverse();
  }

  private async pollOne({ table, outbox }: FollowedTable): Promise<void> {
    const { seats, isOpen } = this.ports;
    const { code } = table.key;
    // Asking after a game that is gone counts as a guess, against everybody at this address.
    if ((table.barrier.peek() && !table.isStale) || !(await table.watch())) return;
    await outbox.send();
    const seat = seats.find(code);
    if (seat && isSpent(seat) && !isOpen(code)) seats.forget(code);
  }
}
