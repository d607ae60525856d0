import { SIDES } from '../../src/engine/match/match.ts';
import type { Client } from '../client.ts';
import type { Broadcaster } from '../fan-out/broadcaster.ts';
import type { ChangeMessage } from '../fan-out/message.ts';
import type { StoreConnection } from '../store/connection.ts';
import type { GameRepository } from './cached-repository.ts';
import { channelsOf } from './channels.ts';
import type { OnlineGame } from './online-game.ts';
import { isShot, lastShotOf } from './shots.ts';
import { shotFor, viewFor } from './views.ts';

/** The number of events that a client has already, if it has seen the game before the change. */
export function eventsBefore(before: OnlineGame | undefined, after: OnlineGame): number {
  return after !== before && after.round === before?.round ? before.match.events.length : 0;
}

interface Ports {
  readonly games: GameRepository;
  readonly broadcaster: Broadcaster;
  readonly connection: StoreConnection;
}

/**
 * Tells both seats of a change that has been stored. Each process builds the views for its own connections, so no
 * view and no fleet passes between processes.
 */
export class GameAnnouncer {
  constructor(private readonly ports: Ports) {}

  /** A new game has no `before`. */
  announce(before: OnlineGame | undefined, after: OnlineGame, sender: Client | undefined): void {
    const { broadcaster } = this.ports;
    const { code, round } = after;
    const shot = isShot(before, after) ? lastShotOf(after) : undefined;
    const from = eventsBefore(before, after);
    const channels = [...channelsOf(after, 0), ...channelsOf(after, 1)];
    this.deliver(after, channels, from, shot !== undefined, sender);
    broadcaster.publish(channels, { type: 'change', code, round, from, shot });
    const challenged = after.isJoined ? undefined : after.seats[1]?.player;
    if (challenged) broadcaster.announce([challenged.keyHash], { type: 'challenged', code }, sender);
  }

  /** Passes on a change that another process has stored. */
  async receive(channels: readonly string[], { code, round, from, shot }: ChangeMessage): Promise<void> {
    const { games, broadcaster } = this.ports;
    if (broadcaster.listenersOf(channels).length === 0) return;
    const afterShot = shot && games.addShot(code, shot);
    if (afterShot) return this.deliver(afterShot, channels, from, true);
    // The game that is read may be newer than the change.
    const game = await games.find(code);
    if (game) this.deliver(game, channels, game.round === round ? from : 0, false);
  }

  private deliver(
    game: OnlineGame,
    channels: readonly string[],
    from: number,
    wasShot: boolean,
    sender?: Client,
  ): void {
    const { broadcaster, connection } = this.ports;
    const { clock } = connection;
    for (const side of SIDES) {
      const own = channelsOf(game, side).filter((channel) => channels.includes(channel));
      for (const client of broadcaster.listenersOf(own, sender))
        client.send(
          wasShot && client.wantsShots
            ? shotFor(game, side, clock)
            : { type: 'change', code: game.code, view: viewFor(game, side, from, clock) },
        );
    }
  }
}
