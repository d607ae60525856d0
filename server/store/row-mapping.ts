// Converts between an `OnlineGame` and its rows.
import { applyAll, type Match, type Move, SIDES, startMatch } from '../../src/engine/match/match.ts';
import { expectOk, required } from '../../src/engine/result.ts';
import { isOver, type Occupant, type OnlineGame, waitsFor } from '../games/online-game.ts';
import { isShot } from '../games/shots.ts';
import { dayAt } from './days.ts';
import type { GameRow, MoveRow, RoundRow, SeatRow } from './schema.ts';

/** The rows that one change writes. All but the game's own row are usually few or none. */
export interface GameWrite {
  /** Only the columns of a shot have changed, and none of them is indexed. */
  readonly isNarrow: boolean;
  readonly game: GameRow;
  readonly seats: readonly SeatRow[];
  readonly rounds: readonly RoundRow[];
  readonly moves: readonly MoveRow[];
}

/** A game as it is read: one row for each seat, with the current round and the seat's player. */
export interface JoinedRow extends GameRow, Pick<RoundRow, 'rules' | 'first'> {
  secret_hash: string | null;
  seat_name: string;
  player_id: string | null;
  key_hash: string | null;
  player_name: string | null;
  avatar: string | null;
}

function gameRowOf(game: OnlineGame, now: number): GameRow {
  const isChallenge = !game.isJoined && !isOver(game) && game.seats.length > 1;
  return {
    code: game.code,
    created_at: game.createdAt,
    challenge_pair: isChallenge
      ? game.seats
          .map(({ player }) => player?.id)
          .sort()
          .join()
      : null,
    version: game.version,
    active_on: dayAt(now),
    is_joined: Number(game.isJoined),
    is_timed: Number(game.isTimed),
    is_over: Number(isOver(game)),
    waits_for: Number(waitsFor(game, 0)) + 2 * Number(waitsFor(game, 1)),
    round: game.round,
    move_count: game.match.events.length,
    host_wins: game.wins[0],
    guest_wins: game.wins[1],
    host_moved_at: game.movedAt[0] ?? null,
    guest_moved_at: game.movedAt[1] ?? null,
    wants_rematch: game.wantsRematch,
    rematch_rules: game.rematchRules && JSON.stringify(game.rematchRules),
    declined_by: game.declinedBy,
    called_off_by: game.calledOffBy,
    seen_by: game.seenBy,
    nudged_by: game.nudgedBy,
    deadline: game.deadline,
    language: game.language,
    site_path: game.sitePath,
    room: game.room,
  };
}

/** The rows that turn `before` into `after`. A new game has no `before`. */
export function writeOf(before: OnlineGame | undefined, after: OnlineGame, now: number): GameWrite {
  const { code, round, match } = after;
  const earlier = before?.round === round ? before.match : undefined;
  const from = earlier?.events.length ?? 0;
  const endedAt = match.winner === null ? null : now;
  const isSameDay = before?.movedAt.some((time) => dayAt(time ?? 0) === dayAt(now)) ?? false;
  return {
    isNarrow: isSameDay && isShot(before, after),
    game: gameRowOf(after, now),
    seats:
      after.seats === before?.seats
        ? []
        : SIDES.flatMap((side) => {
            const seat = after.seats[side];
            if (!seat || seat === before?.seats[side]) return [];
            const { player, secretHash, name } = seat;
            return { code, side, player_id: player?.id ?? null, secret_hash: secretHash, name };
          }),
    rounds:
      earlier?.winner === match.winner
        ? []
        : [{ code, round, rules: JSON.stringify(match.rules), first: match.first, ended_at: endedAt }],
    moves: match.events.slice(from).map(({ side, action }, index) => ({
      code,
      round,
      number: from + index,
      side,
      action: JSON.stringify(action),
    })),
  };
}

export function readMove({ side, action }: Pick<MoveRow, 'side' | 'action'>): Move {
  return { side, action: JSON.parse(action) };
}

/** Replays `moves` on `earlier`, or without it on a new match. Throws if the rows are damaged. */
export function readMatch(row: JoinedRow, moves: readonly MoveRow[], earlier: Match | undefined): Match {
  const start = earlier ?? startMatch({ rules: JSON.parse(row.rules), first: row.first, isHunt: false });
  const match = expectOk(applyAll(start, moves.map(readMove)));
  if (match.events.length !== row.move_count) throw new Error('a game has lost some of its moves');
  return match;
}

function readSeat({ secret_hash, seat_name, player_id, key_hash, player_name, avatar }: JoinedRow): Occupant {
  const player =
    player_id && key_hash
      ? { id: player_id, keyHash: key_hash, name: player_name ?? '', avatar: avatar ?? '' }
      : null;
  return { secretHash: secret_hash, name: seat_name, player };
}

export function readGame(rows: readonly JoinedRow[], match: Match): OnlineGame {
  const row = required(rows[0], 'row of the game');
  return {
    code: row.code,
    createdAt: row.created_at,
    version: row.version,
    seats: rows.map(readSeat),
    isJoined: row.is_joined === 1,
    isTimed: row.is_timed === 1,
    round: row.round,
    wins: [row.host_wins, row.guest_wins],
    movedAt: [row.host_moved_at, row.guest_moved_at],
    wantsRematch: row.wants_rematch,
    rematchRules: row.rematch_rules === null ? null : JSON.parse(row.rematch_rules),
    declinedBy: row.declined_by,
    calledOffBy: row.called_off_by,
    seenBy: row.seen_by,
    nudgedBy: row.nudged_by,
    deadline: row.deadline,
    language: row.language,
    sitePath: row.site_path,
    room: row.room,
    match,
  };
}
