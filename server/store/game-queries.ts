import DataLoader from 'dataloader';
import { BATCHING, pacedSchedule } from './batching.ts';
import type { StoreConnection } from './connection.ts';
import { writeBatch, writeDetails } from './game-writes.ts';
import type { GameWrite, JoinedRow } from './row-mapping.ts';
import type { GameRow, MoveRow } from './schema.ts';

/** A commit costs far more than a row, so writes come in larger batches than reads. */
const MAX_WRITES_A_COMMIT = 256;
/** On a busy server, a move waits up to this long for others to share its commit. */
const COMMIT_GAP_MS = 5;

type GameStamp = Pick<GameRow, 'code' | 'created_at' | 'version'>;

/** The moves of one round, numbered from `from` up to but not including `to`. */
export interface MoveRange {
  readonly code: string;
  readonly round: number;
  readonly from: number;
  readonly to: number;
}

/** The queries on games, shared by SQLite and PostgreSQL. A write resolves only once it is on disk. */
export class GameQueries {
  private readonly stamps = new DataLoader((codes: readonly string[]) => this.readStamps(codes), BATCHING);
  private readonly games = new DataLoader((codes: readonly string[]) => this.readGames(codes), BATCHING);
  private readonly moves = new DataLoader(
    (ranges: readonly MoveRange[]) => this.readRanges(ranges),
    BATCHING,
  );
  private readonly writes = new DataLoader(
    (writes: readonly GameWrite[]) => writeBatch(this.connection, writes),
    {
      cache: false,
      batchScheduleFn: pacedSchedule(COMMIT_GAP_MS),
      maxBatchSize: MAX_WRITES_A_COMMIT,
    },
  );

  constructor(private readonly connection: StoreConnection) {}

  /** Enough to tell whether a copy of the game is current. */
  stampOf(code: string): Promise<GameStamp | undefined> {
    return this.stamps.load(code);
  }

  /** A row for each of the game's seats, the host's first. None if there is no such game. */
  read(code: string): Promise<JoinedRow[]> {
    return this.games.load(code);
  }

  readMoves(range: MoveRange): Promise<MoveRow[]> {
    return range.from < range.to ? this.moves.load(range) : Promise.resolve([]);
  }

  /** Returns false, and writes nothing, if the code is taken or the two players have an open challenge already. */
  insert(write: GameWrite): Promise<boolean> {
    return this.connection.transaction(async (db) => {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto('miniflota_games')
        .values(write.game)
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (numInsertedOrUpdatedRows) await writeDetails(db, [write]);
      return Boolean(numInsertedOrUpdatedRows);
    });
  }

  /** A compare-and-set: writes only if the stored version is the one before the new one. Returns whether it did. */
  update(write: GameWrite): Promise<boolean> {
    return this.writes.load(write);
  }

  private async readStamps(codes: readonly string[]): Promise<(GameStamp | undefined)[]> {
    const rows = await this.connection.query((db) =>
      db
        .selectFrom('miniflota_games')
        .select(['code', 'created_at', 'version'])
        .where('code', 'in', codes)
        .execute(),
    );
    return codes.map((code) => rows.find((row) => row.code === code));
  }

  private async readGames(codes: readonly string[]): Promise<JoinedRow[][]> {
    const rows = await this.connection.query((db) =>
      db
        .selectFrom('miniflota_games as game')
        .innerJoin('miniflota_rounds as round', (join) =>
          join.onRef('round.code', '=', 'game.code').onRef('round.round', '=', 'game.round'),
        )
        .innerJoin('miniflota_seats as seat', 'seat.code', 'game.code')
        .leftJoin('miniflota_players as player', 'player.id', 'seat.player_id')
        .selectAll('game')
        .select([
          'round.rules',
          'round.first',
          'seat.secret_hash',
          'seat.name as seat_name',
          'seat.player_id',
        ])
        .select(['player.key_hash', 'player.name as player_name', 'player.avatar'])
        .where('game.code', 'in', codes)
        .orderBy('seat.side')
        .execute(),
    );
    return codes.map((code) => rows.filter((row) => row.code === code));
  }

  private async readRanges(ranges: readonly MoveRange[]): Promise<MoveRow[][]> {
    const rows = await this.connection.query((db) =>
      db
        .selectFrom('miniflota_moves')
        .selectAll()
        .where((eb) =>
          eb.or(ranges.map(({ code, round, from }) => eb.and({ code, round }).and('number', '>=', from))),
        )
        .orderBy('number')
        .execute(),
    );
    return ranges.map(({ code, round, from, to }) =>
      rows.filter((row) => row.code === code && row.round === round && row.number >= from && row.number < to),
    );
  }
}
