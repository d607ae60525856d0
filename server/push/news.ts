import { resultOf } from '../../src/engine/board/shot-chart.ts';
import { isPlacing, otherSide, type Side } from '../../src/engine/match/match.ts';
import { type OnlineGame, waitsFor } from '../games/online-game.ts';

/** News that asks the player to do something. It is no longer true once they have done it. */
const REQUESTS = [
  'challenge',
  'paired',
  'rematch',
  'accepted',
  'nudge',
  'start',
  'water',
  'hit',
  'sunk',
] as const;

/** `start`, `water`, `hit` and `sunk` all mean that it is the player's turn, and say what came before it. */
export type News =
  (typeof REQUESTS)[number] | 'joined' | 'declined' | 'calledOff' | 'decided' | 'won' | 'lost';

/** News that an opponent can cause again and again without the player doing anything. */
export const isRepeatable = (news: News): boolean =>
  ['challenge', 'paired', 'rematch', 'calledOff', 'decided'].includes(news);

export function isStillTrue(news: News, game: OnlineGame, side: Side): boolean {
  return !REQUESTS.some((request) => request === news) || waitsFor(game, side);
}

/** What the opponent has just done that one side should hear of. A new game has no `before`. */
export function newsFor(side: Side, before: OnlineGame | undefined, after: OnlineGame): News | undefined {
  const opponent = otherSide(side);
  if (!before) return after.room ? 'paired' : side === 1 ? 'challenge' : undefined;
  if (after.room && after.calledOffBy !== before.calledOffBy) return 'decided';
  if (after.isJoined !== before.isJoined) return side === 0 ? 'joined' : undefined;
  if (after.round !== before.round) return before.wantsRematch === side ? 'accepted' : undefined;
  const isNew = (field: 'declinedBy' | 'calledOffBy' | 'wantsRematch' | 'nudgedBy'): boolean =>
    after[field] === opponent && before[field] !== opponent;
  if (isNew('declinedBy')) return 'declined';
  if (isNew('calledOffBy')) return 'calledOff';
  if (isNew('wantsRematch')) return 'rematch';
  if (isNew('nudgedBy')) return 'nudge';

  const { match } = after;
  const move = match.events[before.match.events.length];
  if (move?.side !== opponent || isPlacing(match)) return undefined;
  if (match.winner !== null) return match.winner === side ? 'won' : 'lost';
  if (match.toMove !== side) return undefined;
  // A radar scan fires no shell. Under rules where a hit shoots again, the last miss does not sum up the turn.
  const isSummedUp = move.report && move.action.type !== 'radar' && !match.rules.hitShootsAgain;
  return isSummedUp && move.report ? resultOf(move.report) : 'start';
}
