import { POLL_MS } from '../../src/protocol/requests.ts';
import type { RoomUpdate, RoomView } from '../../src/protocol/room-replies.ts';
import type { RoomRequestOf } from '../../src/protocol/room-requests.ts';
import type { Client } from '../client.ts';
import type { GameRepository } from '../games/cached-repository.ts';
import type { ServerClock } from '../games/turn-clock.ts';
import { causeOf, type Log } from '../log.ts';
import { type StoreConnection, StoreUnavailable } from '../store/connection.ts';
import { takeDueStep } from './race-clock.ts';
import { memberWithKey, type Presence, type Room } from './room.ts';
import type { RoomPresence } from './room-presence.ts';
import type { RoomRepository } from './room-repository.ts';
import { RoomViews } from './room-views.ts';
import type { TournamentGames } from './tournament-games.ts';

const TICK_MS = 250;
/** A phone hears of other members' shots and arrivals at most this often. */
const PHONE_GAP_MS = 500;
/** A member whose connection drops, or whose page is hidden, still counts as here for this long. A reload takes less. */
const GRACE_MS = 10_000;
/** A page repeats its request with each poll. One that has not for this long has gone to sleep. */
const WATCH_MS = POLL_MS * 2.5;
const SETTLE_MS = 5000;

export interface Watch extends Omit<RoomRequestOf<'watch-room'>, 'type' | 'key'> {
  readonly keyHash: string | undefined;
}

interface Watcher extends Watch {
  readonly client: Client;
  readonly expiresAt: number;
  memberId?: number | undefined;
  /** The JSON of each part as it was last sent. */
  readonly sent: Map<string, string>;
  /** What the last view was built from. */
  inputs?: string;
  /** The step of the race that it showed. */
  step?: string;
  sentAt: number;
}

interface Ports {
  readonly rooms: RoomRepository;
  readonly presence: RoomPresence;
  readonly tournaments: TournamentGames;
  readonly games: GameRepository;
  readonly connection: StoreConnection;
  readonly log: Log;
}

interface WatchedRoom {
  readonly watchers: Set<Watcher>;
  isRefreshing: boolean;
  isDue: boolean;
  settledAt: number;
  lastError?: string;
}

/** Changes whenever any view of the room could. Computer players move with the clock. */
function inputsOf(
  { version, revision, race }: Room,
  { here, atScreen }: Presence,
  clock: ServerClock,
): string {
  const time = race?.computers && race.endedAt === null ? clock.now : 0;
  return [version, revision, clock.downtime, clock.resumedAt, time, [...here], [...atScreen]].join(' ');
}

/**
 * Sends each connection the changes to the room that it watches. Every process reads the watched rooms from the store
 * four times a second, and takes any step of a race that is due. So rooms need no messages between processes, and
 * what a connection is sent does not grow with the number of shots.
 */
export class RoomFeed {
  private readonly rooms = new Map<string, WatchedRoom>();
  private readonly watchers = new Map<Client, Watcher>();
  private readonly requestCounts = new WeakMap<Client, number>();
  private readonly timer = setInterval(() => this.tick(), TICK_MS).unref();

  constructor(private readonly ports: Ports) {}

  isWatching(client: Client, code: string): boolean {
    return this.watchers.get(client)?.code === code;
  }

  /** Call before a request waits for the store. Returns a check that the connection has made no later one. */
  beginRequest(client: Client): () => boolean {
    const count = (this.requestCounts.get(client) ?? 0) + 1;
    if (count === 1) client.onClose(() => this.remove(client));
    this.requestCounts.set(client, count);
    return () => client.isConnected && this.requestCounts.get(client) === count;
  }

  /** A connection watches one room at a time. */
  watch(client: Client, watch: Watch, memberId: number | undefined): void {
    const old = this.watchers.get(client);
    const isSameView = old?.code === watch.code && old.isScreen === watch.isScreen;
    const sent = isSameView && !watch.isFresh ? old.sent : new Map();
    const watcher = { ...watch, client, memberId, sent, expiresAt: performance.now() + WATCH_MS, sentAt: 0 };
    this.remove(client, isSameView ? undefined : 0);
    this.watchers.set(client, watcher);
    const room = this.rooms.get(watch.code) ?? {
      watchers: new Set(),
      isRefreshing: false,
      isDue: false,
      settledAt: -SETTLE_MS,
    };
    this.rooms.set(watch.code, room);
    room.watchers.add(watcher);
    if (watcher.isHere) this.notePresence(watcher, GRACE_MS);
    void this.refresh(watch.code);
  }

  /** The member has left the room's screen on purpose, so nobody waits for them. */
  unwatch(client: Client): void {
    this.beginRequest(client);
    this.remove(client, 0);
  }

  /** Call after a change, so that whoever made it sees it at once. */
  showChange(client: Client, code: string): void {
    const watcher = this.watchers.get(client);
    if (watcher) watcher.sentAt = 0;
    void this.refresh(code);
  }

  close(): void {
    clearInterval(this.timer);
    this.rooms.clear();
  }

  private remove(client: Client, presentMs?: number): void {
    const watcher = this.watchers.get(client);
    if (!watcher) return;
    this.watchers.delete(client);
    this.rooms.get(watcher.code)?.watchers.delete(watcher);
    if (presentMs !== undefined) this.notePresence(watcher, presentMs);
  }

  private notePresence({ code, memberId, isScreen }: Watcher, ms: number): void {
    if (memberId) this.ports.presence.note(code, memberId, isScreen ? 'atScreen' : 'here', ms);
  }

  private tick(): void {
    const { presence } = this.ports;
    for (const code of this.rooms.keys()) void this.refresh(code);
    // The store's connection has already logged any failure.
    for (const code of presence.codes)
      if (!this.rooms.has(code)) void presence.save(code).catch(() => 'next tick');
  }

  /** A call during a refresh causes one more refresh after it. */
  private async refresh(code: string): Promise<void> {
    const watched = this.rooms.get(code);
    if (!watched) return;
    watched.isDue = true;
    if (watched.isRefreshing) return;
    watched.isRefreshing = true;
    while (watched.isDue && watched.watchers.size > 0) {
      watched.isDue = false;
      await this.refreshOnce(code, watched).catch((error: unknown) => {
        const cause = causeOf(error);
        if (!(error instanceof StoreUnavailable) && cause !== watched.lastError)
          this.ports.log.error({ cause }, 'a room could not be shown');
        watched.lastError = cause;
      });
    }
    watched.isRefreshing = false;
    if (watched.watchers.size === 0) this.rooms.delete(code);
  }

  private async refreshOnce(code: string, watched: WatchedRoom): Promise<void> {
    const { rooms, presence, tournaments, connection } = this.ports;
    // A watcher who is added from here on may be newer than the room that is read, so they wait for the next refresh.
    const watchers = [...watched.watchers];
    for (const watcher of watchers) {
      if (watcher.expiresAt < performance.now()) this.remove(watcher.client, 0);
      else if (watcher.isHere) this.notePresence(watcher, GRACE_MS);
    }
    const [found, present] = await Promise.all([rooms.find(code), presence.of(code), presence.save(code)]);
    const room = found && (await takeDueStep(this.ports, found, present));
    // The end of a game is normally recorded at once. This makes up for a process that died before it could.
    if (room?.tournamentCount && performance.now() - watched.settledAt > SETTLE_MS) {
      watched.settledAt = performance.now();
      void tournaments.settle(code);
    }
    const versions = await this.spectatedVersions(room, watchers);
    const { clock } = connection;
    const [views, inputs] = room ? [new RoomViews(room, present, clock), inputsOf(room, present, clock)] : [];
    const { number, round, endedAt } = room?.race ?? {};
    const step = [number, round, endedAt].join();
    for (const watcher of watchers.filter((each) => watched.watchers.has(each))) {
      const memberId = room && memberWithKey(room, watcher.keyHash)?.id;
      if (!views || !(memberId || watcher.isScreen)) {
        this.remove(watcher.client, 0);
        watcher.client.sendRoomUpdate({ code, isGone: true });
        continue;
      }
      const spectated = versions.get(watcher.match) ?? null;
      const isRested = watcher.isScreen || performance.now() - watcher.sentAt >= PHONE_GAP_MS;
      if (watcher.inputs === `${inputs} ${spectated}` || !(isRested || watcher.step !== step)) continue;
      Object.assign(watcher, { memberId, step, inputs: `${inputs} ${spectated}` });
      this.sendChanged(watcher, { ...views.for({ ...watcher, memberId }), spectated }, clock.now);
    }
  }

  /** The version of each tournament game that somebody is looking at, by match. */
  private async spectatedVersions(
    room: Room | undefined,
    watchers: readonly Watcher[],
  ): Promise<Map<number | undefined, number | undefined>> {
    const matches = new Set(watchers.flatMap(({ match }) => match ?? []));
    const entries = [...matches].map(async (match) => {
      const code = room?.tournament?.matches[match]?.game;
      // A damaged game must not hold up the room. Its onlooker is refused when they ask for it.
      const game = code ? await this.ports.games.find(code).catch(() => undefined) : undefined;
      return [match, game?.version] as const;
    });
    return new Map(await Promise.all(entries));
  }

  private sendChanged(watcher: Watcher, view: RoomView, now: number): void {
    const changed = Object.entries(view).filter(([name, part]) => {
      const json = JSON.stringify(part);
      return watcher.sent.get(name) !== json && watcher.sent.set(name, json);
    });
    if (changed.length === 0) return;
    watcher.sentAt = performance.now();
    const update: RoomUpdate = { code: watcher.code, now, parts: Object.fromEntries(changed) };
    watcher.client.sendRoomUpdate(update);
  }
}
