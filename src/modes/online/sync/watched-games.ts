import { type OnlineGameView, PlayerState } from '../../../protocol/replies.ts';
import { MAX_SYNCED_SEATS, MAX_WATCHED_GAMES } from '../../../protocol/requests.ts';
import type { SeatDocument } from '../../../storage/formats/seat-format.ts';
import type { StoredSeats } from '../../../storage/games/stored-seats.ts';
import type { LocalPlayer } from '../player/local-player.ts';
import type { GameReplica } from './game-replica.ts';
import type { Outbox } from './outbox.ts';
import { isExpired, newSeat } from './replica-storage.ts';
import type { ServerConnection } from './server-connection.ts';

export interface WatchedGame {
  readonly replica: GameReplica;
  readonly outbox: Outbox;
}

interface Ports {
  readonly seats: StoredSeats;
  readonly server: ServerConnection;
  readonly player: LocalPlayer;
  readonly create: (seat: SeatDocument) => WatchedGame;
  /** Starts reacting to a game's updates, and returns the function that stops it. */
  readonly observe: (watched: WatchedGame) => () => void;
  readonly isOpen: (code: string) => boolean;
  readonly isVisible: () => boolean;
  readonly onSynced: (key: string) => void;
}

const syncRank = ({ stage }: SeatDocument): number => Number(stage === 'done' || stage === 'gone');

/** Holds a replica and an outbox for each of the device's seats, and keeps them all up to date with one request. */
export class WatchedGames {
  private readonly byCode = new Map<string, WatchedGame & { stop?: () => void }>();
  /** The seats whose own secret need not be sent again, because the player's key is known to open them too. */
  private readonly adopted = new Set<string>();
  private polling: Promise<void> | undefined;
  private isPollDue = false;
  private areRivalsStale = true;

  constructor(private readonly ports: Ports) {}

  get all(): WatchedGame[] {
    return [...this.byCode.values()];
  }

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
      const secret = secrets.get(code);
      if (secret === replica.key.secret) continue;
      this.adopted.delete(code);
      if (secret === undefined) {
        stop?.();
        this.byCode.delete(code);
      } else {
        replica.key = { code, secret };
        replica.isStale = true;
        void this.poll();
      }
    }
    for (const seat of seats) this.watch(seat);
  }

  /** Call when the connection is lost, or the player's key has changed. */
  markStale(): void {
    this.adopted.clear();
    this.areRivalsStale = true;
    for (const { replica } of this.byCode.values()) replica.markStale();
  }

  refreshRivals(): Promise<void> {
    this.areRivalsStale = true;
    return this.poll();
  }

  /** Brings every game up to date and sends its outbox. A call during a poll causes one more poll after it. */
  poll(): Promise<void> {
    this.isPollDue = true;
    this.polling ??= this.pollWhileDue();
    return this.polling;
  }

  private async pollWhileDue(): Promise<void> {
    // Waiting lets one poll cover all the seats that are added together.
    await Promise.resolve();
    while (this.isPollDue) {
      this.isPollDue = false;
      await this.pollOnce().catch(reportError);
    }
    this.polling = undefined;
  }

  private async pollOnce(): Promise<void> {
    const { player, seats, isOpen, onSynced } = this.ports;
    // Seats from before there were players, or from a backup without one, get a player here.
    if (!player.stored && seats.all.peek().length > 0) player.create();
    const prepared = await player.prepare();
    const key = prepared?.ok ? prepared.value : undefined;
    const hasMoved = key && player.stored?.hasMoved;
    // The history comes first, because it has the day on which each game ended.
    if (hasMoved) await player.fetchHistory(key);
    if (!key || !(await this.sync(key))) {
      if (player.isUnknown || prepared?.ok === false) await this.refreshEach();
      return;
    }
    if (hasMoved) player.finishMove(key);
    for (const { replica, outbox } of this.all) {
      // Watching the game on screen renews the player's presence, and its clock.
      if (replica.isHere && !replica.blocker.peek()) void replica.refresh();
      if (!replica.blocker.peek()) void outbox.send();
    }
    for (const seat of seats.all.peek()) if (isExpired(seat) && !isOpen(seat.code)) seats.remove(seat.code);
    if (this.areRivalsStale) {
      this.areRivalsStale = false;
      if (!(await player.fetchRivals(key))) this.areRivalsStale = true;
    }
    onSynced(key);
  }

  /** Without a player, only a seat with its own secret can still be open, so each seat is asked about separately. */
  private async refreshEach(): Promise<void> {
    for (const { replica, outbox } of this.mostUrgentFirst()) if (await replica.refresh()) void outbox.send();
  }

  /** A game that the server has refused is asked about again only on a new connection. */
  private mostUrgentFirst(): WatchedGame[] {
    const { seats, isOpen } = this.ports;
    const rankOf = (seat: SeatDocument): number => (isOpen(seat.code) ? -1 : syncRank(seat));
    return seats.all
      .peek()
      .toSorted((one, other) => rankOf(one) - rankOf(other))
      .flatMap(({ code }) => this.byCode.get(code) ?? [])
      .filter(({ replica }) => replica.isStale || !replica.blocker.peek())
      .slice(0, MAX_WATCHED_GAMES);
  }

  /** Returns whether the server answered. */
  private async sync(key: string): Promise<boolean> {
    const { server, player, seats, isVisible } = this.ports;
    const asked = this.mostUrgentFirst().map(({ replica }) => ({
      ...replica.key,
      replica,
      before: replica.view.peek(),
    }));
    const withSecrets = asked
      .filter(({ code, secret }) => secret !== key && !this.adopted.has(code))
      .slice(0, MAX_SYNCED_SEATS);
    const reply = await server.requestOnce(
      {
        type: 'sync',
        key,
        versions: Object.fromEntries(asked.map(({ code, replica }) => [code, replica.knownVersion])),
        seats: withSecrets.map(({ code, secret }) => ({ code, secret })),
        isVisible: isVisible(),
      },
      PlayerState,
    );
    if (reply?.ok === false && reply.refusal.code === 'unknown-player') player.markUnknown(key);
    if (!reply?.ok || player.key !== key) return false;

    const { codes, refused, views } = reply.value;
    player.receive(key, reply.value);
    for (const each of asked) {
      const { code, secret, replica, before } = each;
      const isOwn = codes.includes(code);
      // A seat that did not fit into this request waits for the next.
      if (!isOwn && secret !== key && !withSecrets.includes(each)) continue;
      if (isOwn && refused.includes(code)) seats.change(code, (seat) => ({ ...seat, secret: key }));
      else if (isOwn && withSecrets.includes(each)) this.adopted.add(code);
      const isGone = !isOwn && (secret === key || refused.includes(code));
      replica.receiveSynced(isGone ? 'gone' : views.find((view) => view.code === code), before);
    }
    for (const view of views) if (!asked.some(({ code }) => code === view.code)) this.addGame(key, view);
    const hasMadeRoom = withSecrets.some(({ code }) => codes.includes(code) || refused.includes(code));
    if (hasMadeRoom && withSecrets.length === MAX_SYNCED_SEATS) this.isPollDue = true;
    return true;
  }

  /** A game that was begun on another device. If it has ended, it was seen there. */
  private addGame(key: string, view: OnlineGameView): void {
    const { seats } = this.ports;
    const seenRound = view.record || view.calledOffBy ? view.round : 0;
    const seat = { ...newSeat({ code: view.code, secret: key }), seenRound };
    seats.add(seat);
    seats.change(view.code, (stored) => ({ ...stored, secret: key }));
    this.watch(seat).replica.receiveSynced(view, null);
  }
}
