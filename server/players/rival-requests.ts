// The requests about a player's past opponents and past games.
import { otherSide } from '../../src/engine/match/match.ts';
import { accept } from '../../src/engine/result.ts';
import type { FinishedRound, Rival } from '../../src/protocol/replies.ts';
import type { RequestOf } from '../../src/protocol/requests.ts';
import { type Client, type Reply, refusal } from '../client.ts';
import { callOff, declineChallenge } from '../games/online-game.ts';
import { recordFor } from '../games/views.ts';
import type { Services } from '../services.ts';
import { skipIfDamaged } from '../skip-damaged.ts';
import { readMove } from '../store/row-mapping.ts';
import { type Player, publicPartOf } from './player.ts';

/** Against the limit on downloads, a list of rivals counts as this many games. */
const RIVALS_COST = 20;
/** No round has this many moves. */
const ALL_MOVES = 1000;

/** Last played first. */
export async function rivals(
  { players, playerGames, limits }: Services,
  { id }: Player,
): Promise<Reply<Rival[]>> {
  if (!(await limits.allows('download', id, RIVALS_COST))) return refusal('too-many');
  const [shared, blocked] = await Promise.all([playerGames.shared(id), players.blockedBy(id)]);
  const byId = new Map<string, Rival>();
  for (const game of shared.filter(({ is_joined }) => is_joined)) {
    const rival = byId.get(game.id) ?? {
      ...publicPartOf(game),
      wins: {},
      playedAt: 0,
      isBlocked: blocked.includes(game.id),
    };
    const wins = [game.host_wins, game.guest_wins] as const;
    rival.wins[game.code] = [wins[game.side], wins[otherSide(game.side)]];
    rival.playedAt = Math.max(rival.playedAt, game.host_moved_at ?? 0, game.guest_moved_at ?? 0);
    byId.set(game.id, rival);
  }
  return accept([...byId.values()].sort((one, other) => other.playedAt - one.playedAt));
}

/** Oldest first. */
export async function history(
  { playerGames, gameQueries, limits, log }: Services,
  { id }: Player,
): Promise<Reply<FinishedRound[]>> {
  const rounds = await playerGames.history(id);
  if (!(await limits.allows('download', id, rounds.length))) return refusal('too-many');
  const finished = rounds.toReversed().map(async ({ code, round, rules, first, side, rival, ended_at }) => {
    const moves = await gameQueries.readMoves({ code, round, from: 0, to: ALL_MOVES });
    const record = recordFor(moves.map(readMove), side);
    return {
      code,
      round,
      rules: JSON.parse(rules),
      viewerStarts: first === side,
      rival,
      record,
      endedAt: ended_at ?? 0,
    };
  });
  const readable = await Promise.all(finished.map((round) => skipIfDamaged(round, log)));
  return accept(readable.filter((round) => round !== undefined));
}

/** Blocking also declines the rival's open challenge, and their requests for a rematch. */
export async function block(
  { players, playerGames, updates, limits }: Services,
  player: Player,
  { rival, isBlocked }: RequestOf<'block'>,
  client: Client,
): Promise<Reply<null>> {
  if (!(await limits.allows('change', player.id))) return refusal('too-many');
  const shared = await playerGames.shared(player.id, rival);
  if (isBlocked && shared.length === 0) return refusal('unknown-rival');
  await players.setBlocked(player.id, rival, isBlocked);
  const waiting = shared.filter(({ side, waits_for }) => isBlocked && waits_for & (side + 1));
  for (const { code, side } of waiting)
    await updates.change(code, client, (game) => {
      if (!game.isJoined) return declineChallenge(game, player.keyHash);
      return game.wantsRematch === null ? accept(game) : callOff(game, side, game.round);
    });
  return accept(null);
}
