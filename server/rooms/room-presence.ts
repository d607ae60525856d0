import { randomUUID } from 'node:crypto';
import { uptimeOf } from '../games/turn-clock.ts';
import type { StoreConnection } from '../store/connection.ts';
import type { PresenceQueries } from '../store/presence-queries.ts';
import type { Presence } from './room.ts';

/** A process writes its row again this often. A row that is three times as old is of a process that has died. */
const RENEW_MS = 5000;

type Place = keyof Presence;
type Ids = Record<Place, number[]>;

/** Who is in one room through this process: until when each counts as present, by `performance.now()`. */
interface LocalPresence {
  readonly until: Record<Place, Map<number, number>>;
  stored: string;
  storedAt: number;
}

/** Who has each room on their screen, in any process. It is stored, so that all agree on when a round may end. */
export class RoomPresence {
  private readonly process = randomUUID();
  private readonly local = new Map<string, LocalPresence>();

  constructor(
    private readonly store: PresenceQueries,
    private readonly connection: StoreConnection,
  ) {}

  /** The rooms in which somebody is present through this process, or is still stored as present. */
  get codes(): string[] {
    return [...this.local.keys()];
  }

  /** Counts a member as present for `ms` from now. With 0, they have gone. */
  note(code: string, memberId: number, place: Place, ms: number): void {
    const room = this.local.get(code) ?? {
      until: { here: new Map(), atScreen: new Map() },
      stored: '',
      storedAt: 0,
    };
    room.until[place].set(memberId, performance.now() + ms);
    this.local.set(code, room);
  }

  async of(code: string): Promise<Presence> {
    const rows = await this.store.read(code);
    // Uptime stands still during an outage, so members have time to come back after it.
    const uptime = uptimeOf(this.connection.clock);
    const others = rows
      .filter(({ process, renewed_at }) => process !== this.process && uptime < renewed_at + 3 * RENEW_MS)
      .map(({ members }): Ids => JSON.parse(members));
    const all = [this.localIds(code), ...others];
    return {
      here: new Set(all.flatMap(({ here }) => here)),
      atScreen: new Set(all.flatMap(({ atScreen }) => atScreen)),
    };
  }

  /** Stores who is here, if that has changed or is due to be renewed. */
  async save(code: string): Promise<void> {
    const room = this.local.get(code);
    const members = JSON.stringify(this.localIds(code));
    if (!room || (members === room.stored && performance.now() - room.storedAt < RENEW_MS)) return;
    await this.store.write({
      code,
      process: this.process,
      members,
      renewed_at: uptimeOf(this.connection.clock),
    });
    [room.stored, room.storedAt] = [members, performance.now()];
    const { here, atScreen } = room.until;
    if (here.size + atScreen.size === 0 && members === JSON.stringify(this.localIds(code)))
      this.local.delete(code);
  }

  private localIds(code: string): Ids {
    const idsAt = (place: Place): number[] => {
      const times = this.local.get(code)?.until[place] ?? new Map<number, number>();
      for (const [id, until] of times) if (until <= performance.now()) times.delete(id);
      return [...times.keys()];
    };
    return { here: idsAt('here'), atScreen: idsAt('atScreen') };
  }
}
