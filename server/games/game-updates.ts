import type { Result } from '../../src/engine/result.ts';
import type { OnlineGameRefusal } from '../../src/protocol/replies.ts';
import type { Client } from '../client.ts';
import type { Log } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import type { Notifier } from '../push/notifier.ts';
import type { Change, GameRepository } from './cached-repository.ts';
import type { GameAnnouncer } from './game-announcer.ts';
import { isOver, type OnlineGame, type Transition } from './online-game.ts';

interface Ports {
  readonly games: GameRepository;
  readonly announcer: GameAnnouncer;
  readonly notifier: Notifier;
  readonly metrics: Metrics;
  readonly log: Log;
  /** Called with the code of a room when one of its tournament's games has ended. */
  readonly onTournamentGameOver: (room: string) => void;
}

/**
 * Every change to a game goes through here. It is stored first, and only then announced. The `sender` is not sent the
 * announcement, because it gets a reply.
 */
export class GameUpdates {
  constructor(private readonly ports: Ports) {}

  /** Returns whether the game was stored. */
  async add(game: OnlineGame, sender: Client | undefined): Promise<boolean> {
    const { games, announcer, notifier, log } = this.ports;
    if (!(await games.add(game))) return false;
    announcer.announce(undefined, game, sender);
    notifier.notify(undefined, game);
    log.info({ size: game.match.rules.size, isTimed: game.isTimed }, 'invited');
    return true;
  }

  async change(
    code: string,
    sender: Client | undefined,
    update: (game: OnlineGame) => Transition,
  ): Promise<Result<Change, OnlineGameRefusal>> {
    const { games, announcer, notifier, metrics, log, onTournamentGameOver } = this.ports;
    const change = await games.change(code, update);
    if (!change.ok || change.value.after === change.value.before) return change;
    const { before, after } = change.value;
    announcer.announce(before, after, sender);
    notifier.notify(before, after);
    if (after.match.events.length > before.match.events.length) metrics.duelMoves.inc();
    if (before.match.winner === null && after.match.winner !== null)
      log.info({ turns: after.match.turn }, 'finished');
    if (after.room && isOver(after) && !isOver(before)) onTournamentGameOver(after.room);
    return change;
  }
}
