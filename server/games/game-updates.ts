import { SIDES } from '../../src/engine/match/match.ts';
import type { Result } from '../../src/engine/result.ts';
import type { OnlineGameRefusal } from '../../src/protocol/replies.ts';
import type { Announcer } from '../client.ts';
import type { Log } from '../log.ts';
import type { Notifier } from '../push/notifier.ts';
import type { StoreConnection } from '../store/connection.ts';
import type { Change, GameRepository } from './cached-repository.ts';
import { channelsOf } from './channels.ts';
import { isOver, type OnlineGame, type Transition } from './online-game.ts';
import { viewFor } from './views.ts';

/** The number of events that a client has already, if it has seen the game before the change. */
export function eventsBefore({ before, after }: Change): number {
  return after !== before && after.round === before.round ? before.match.events.length : 0;
}

/** Every change to a game goes through here. It is stored first, and only then announced. */
export class GameUpdates {
  constructor(
    private readonly games: GameRepository,
    private readonly connection: StoreConnection,
    private readonly notifier: Notifier,
    private readonly log: Log,
    /** Called with the code of a room when one of its tournament's games has ended. */
    private readonly onTournamentGameOver: (room: string) => void,
  ) {}

  /** Returns whether the game was stored. */
  async add(game: OnlineGame, client: Announcer): Promise<boolean> {
    if (!(await this.games.add(game))) return false;
    this.announce(undefined, game, 0, client);
    this.log.info({ size: game.match.rules.size, isTimed: game.isTimed }, 'invited');
    return true;
  }

  async change(
    code: string,
    client: Announcer,
    update: (game: OnlineGame) => Transition,
  ): Promise<Result<Change, OnlineGameRefusal>> {
    const change = await this.games.change(code, update);
    if (!change.ok || change.value.after === change.value.before) return change;
    const { before, after } = change.value;
    this.announce(before, after, eventsBefore(change.value), client);
    if (before.match.winner === null && after.match.winner !== null)
      this.log.info({ turns: after.match.turn }, 'finished');
    if (after.room && isOver(after) && !isOver(before)) this.onTournamentGameOver(after.room);
    return change;
  }

  private announce(before: OnlineGame | undefined, after: OnlineGame, from: number, client: Announcer): void {
    const { code } = after;
    const { clock } = this.connection;
    for (const side of SIDES)
      client.announce(channelsOf(after, side), {
        type: 'change',
        code,
        view: viewFor(after, side, from, clock),
      });
    const challenged = after.isJoined ? undefined : after.seats[1]?.player;
    if (challenged) client.announce([challenged.keyHash], { type: 'challenged', code });
    this.notifier.notify(before, after);
  }
}
