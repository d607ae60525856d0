import DataLoader from 'dataloader';
import { type Kysely, type SqlBool, sql } from 'kysely';
import type { Side } from '../../src/engine/match/match.ts';
import { MAX_WATCHED_GAMES, RECENT_DAYS } from '../../src/protocol/requests.ts';
import type { Player } from '../players/player.ts';
import { BATCHING, rowSelector } from './batching.ts';
import { dayAt } from './days.ts';
import type { Queryable } from './limited-connection.ts';
import type { GameRow, RoundRow, Schema } from './schema.ts';

/** A device keeps about this many finished games for Review. */
const HISTORY_ROUNDS = 100;

export interface ListedGame extends Pick<GameRow, 'code' | 'version' | 'is_joined' | 'is_over'> {
  /** The player's side. */
  side: Side;
}

export interface SharedGame
  extends ListedGame,
    Player,
    Pick<GameRow, 'waits_for' | 'host_wins' | 'guest_wins' | 'host_moved_at' | 'guest_moved_at'> {}

export interface PastRound extends RoundRow {
  side: Side;
  rival: string;
}

interface ListRequest {
  readonly id: string;
  readonly codes: readonly string[];
}

const selectCodes = rowSelector<{ code: string }>({ code: 'text' });

const gamesOf = (db: Kysely<Schema>, ...ids: readonly string[]) =>
  db
    .selectFrom('miniflota_seats as own')
    .innerJoin('miniflota_games as game', 'game.code', 'own.code')
    .where('own.player_id', 'in', ids);

const withOtherSeat = (db: Kysely<Schema>, id: string) =>
  gamesOf(db, id).innerJoin('miniflota_seats as other', (join) =>
    join.onRef('other.code', '=', 'own.code').onRef('other.side', '<>', 'own.side'),
  );

const LISTED = ['game.code', 'game.version', 'game.is_joined', 'game.is_over', 'own.side'] as const;

/** The queries that list a player's games. */
export class PlayerGameQueries {
  private readonly lists = new DataLoader(
    (requests: readonly ListRequest[]) => this.readLists(requests),
    BATCHING,
  );

  constructor(private readonly connection: Queryable) {}

  /** The games that are going on or have changed lately, and any in `codes`. Those in `codes` are never cut off. */
  current(id: string, codes: readonly string[]): Promise<ListedGame[]> {
    return this.lists.load({ id, codes });
  }

  unfinished(id: string): Promise<ListedGame[]> {
    return this.connection.query((db) =>
      gamesOf(db, id).select(LISTED).where('game.is_over', '=', 0).execute(),
    );
  }

  /** The games whose other seat is a player's, each with that player. `rivalId` narrows them to one opponent. */
  shared(id: string, rivalId?: string): Promise<SharedGame[]> {
    return this.connection.query((db) =>
      withOtherSeat(db, id)
        .innerJoin('miniflota_players as rival', 'rival.id', 'other.player_id')
        .select(LISTED)
        .select([
          'game.waits_for',
          'game.host_wins',
          'game.guest_wins',
          'game.host_moved_at',
          'game.guest_moved_at',
        ])
        .select(['rival.id', 'rival.key_hash as keyHash', 'rival.name', 'rival.avatar'])
        .$if(rivalId !== undefined, (query) => query.where('rival.id', '=', rivalId ?? ''))
        .execute(),
    );
  }

  /** The latest finished rounds, newest first. */
  history(id: string): Promise<PastRound[]> {
    return this.connection.query((db) =>
      withOtherSeat(db, id)
        .innerJoin('miniflota_rounds as round', 'round.code', 'game.code')
        .leftJoin('miniflota_players as rival', 'rival.id', 'other.player_id')
        .selectAll('round')
        .select(['own.side', sql<string>`coalesce(nullif(other.name, ''), rival.name, '')`.as('rival')])
        .where('round.ended_at', 'is not', null)
        .orderBy('round.ended_at', 'desc')
        .orderBy('round.round', 'desc')
        .limit(HISTORY_ROUNDS)
        .execute(),
    );
  }

  async countWaiting(id: string): Promise<number> {
    const { count } = await this.connection.query((db) =>
      gamesOf(db, id)
        .select((eb) => eb.fn.countAll().as('count'))
        .where(sql<boolean>`(game.waits_for & (own.side + 1)) > 0`)
        .executeTakeFirstOrThrow(),
    );
    return Number(count);
  }

  private async readLists(requests: readonly ListRequest[]): Promise<ListedGame[][]> {
    const asked = selectCodes(requests.flatMap(({ codes }) => codes.map((code) => ({ code }))));
    const isCurrent = sql<SqlBool>`(game.is_over = 0 or game.waits_for > 0 or game.active_on >= ${dayAt(Date.now()) - RECENT_DAYS})`;
    const rows = await this.connection.query((db) =>
      gamesOf(db, ...requests.map(({ id }) => id))
        .select([...LISTED, 'own.player_id', isCurrent.as('is_current')])
        .where(sql<SqlBool>`(${isCurrent} or game.code in (${asked}))`)
        .orderBy('game.is_over')
        .orderBy('game.active_on', 'desc')
        .orderBy('game.code')
        .execute(),
    );
    return requests.map(({ id, codes }) =>
      rows
        .filter((row) => row.player_id === id && (row.is_current || codes.includes(row.code)))
        .filter(({ code }, rank) => rank < MAX_WATCHED_GAMES || codes.includes(code)),
    );
  }
}
