// Nearly every change is a shot: an attack that leaves the round going on. So a shot is stored, passed between
// processes and sent to clients in a short form.
import type { Move } from '../../src/engine/match/match.ts';
import { apply } from '../../src/engine/match/match.ts';
import { expectOk, required } from '../../src/engine/result.ts';
import type { OnlineGame } from './online-game.ts';

/** All that a shot changes. It holds no secret, since both players see every attack. */
export interface Shot
  extends Move,
    Pick<OnlineGame, 'createdAt' | 'version' | 'movedAt' | 'seenBy' | 'deadline'> {}

export function isShot(before: OnlineGame | undefined, { round, match }: OnlineGame): boolean {
  return before?.round === round && match.turn === before.match.turn + 1 && match.winner === null;
}

/** The shot that has just led to this game. */
export function lastShotOf({ match, createdAt, version, movedAt, seenBy, deadline }: OnlineGame): Shot {
  const { side, action } = required(match.events.at(-1), 'shot');
  return { side, action, createdAt, version, movedAt, seenBy, deadline };
}

/** `game` must be of the version before the shot's. */
export function withShot(
  game: OnlineGame,
  { side, action, version, movedAt, seenBy, deadline }: Shot,
): OnlineGame {
  const match = expectOk(apply(game.match, side, action));
  return { ...game, match, version, movedAt, seenBy, deadline, nudgedBy: null };
}
