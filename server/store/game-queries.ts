import DataLoader from 'dataloader';
import { type Kysely, sql } from 'kysely';
import type { StoreConnection } from './connection.ts';
import type { GameWrite, JoinedRow } from './row-mapping.ts';
import type { GameRow, MoveRow, Schema } from './schema.ts';

/** Calls made in one turn of the event loop are batched into one transaction, which waits for the disk only once. */
export const BATCHING = { cache: false, batchScheduleFn: setImmediate, maxBatchSize: 64 };

/** The moves of one round, numbered from `from` up to but not including `to`. */
export interface MoveRange {
  readonly code: string;
  readonly round: number;
  readonly from: number;
  readonly to: number;
}

/** The columns that a change can alter. PostgreSQL needs their types, to read a list of values. */
const CHANGING_COLUMNS = Object.entries({
  version: 'integer',
  active_on: 'integer',
  is_joined: 'integer',
  is_over: 'integer',
  waits_for: 'integer',
  round: 'integer',
  move_count: 'integer',
  host_wins: 'integer',
  guest_wins: 'integer',
  host_moved_at: 'double precision',
  guest_moved_at: 'double precision',
  wants_rematch: 'integer',
  rematch_rules: 'text',
  declined_by: 'integer',
  called_off_by: 'integer',
  seen_by: 'integer',
  nudged_by: 'integer',
  deadline: 'double precision',
}) as [keyof GameRow, string][];
const NEW_VALUES = sql.raw(CHANGING_COLUMNS.map(([name]) => `new_${name}`).join(', '));
const ASSIGNMENTS = sql.raw(
  CHANGING_COLUMNS.map(([name, type]) => `${name} = cast(new_${name} as ${type})`).join(', '),
);

/** Updates each game whose stored version is the one before the row's, and returns their codes. */
async function compareAndSet(db: Kysely<Schema>, rows: readonly GameRow[]): Promise<Set<string>> {
  const values = rows.map(
    (row) => sql`(${sql.join([row.code, row.created_at, ...CHANGING_COLUMNS.map(([name]) => row[name])])})`,
  );
  const updated = await sql<Pick<GameRow, 'code'>>`
    with changes (new_code, new_created_at, ${NEW_VALUES}) as (values ${sql.join(values)})
    update miniflota_games set ${ASSIGNMENTS},
      challenge_pair = case when cast(new_is_joined as integer) + cast(new_is_over as integer) = 0 then challenge_pair end
    from changes
    where code = new_code and created_at = cast(new_created_at as double precision) and version = cast(new_version as integer) - 1
    returning code`.execute(db);
  return new Set(updated.rows.map(({ code }) => code));
}

async function writeDetails(db: Kysely<Schema>, writes: readonly GameWrite[]): Promise<void> {
  const seats = writes.flatMap((write) => write.seats);
  const rounds = writes.flatMap((write) => write.rounds);
  const moves = writes.flatMap((write) => write.moves);
  if (seats.length > 0)
    await db
      .insertInto('miniflota_seats')
      .values(seats)
      .onConflict((conflict) =>
        conflict
          .columns(['code', 'side'])
          .doUpdateSet(({ ref }) => ({ player_id: ref('excluded.player_id'), name: ref('excluded.name') })),
      )
      .execute();
  if (rounds.length > 0)
    await db
      .insertInto('miniflota_rounds')
      .values(rounds)
      .onConflict((conflict) =>
        conflict
          .columns(['code', 'round'])
          .doUpdateSet(({ ref }) => ({ ended_at: ref('excluded.ended_at') })),
      )
      .execute();
  // A stray row past a game's last move is overwritten, or it would fail the moves of every game in the batch.
  if (moves.length > 0)
    await db
      .insertInto('miniflota_moves')
      .values(moves)
      .onConflict((conflict) =>
        conflict
          .columns(['code', 'round', 'number'])
          .doUpdateSet(({ ref }) => ({ side: ref('excluded.side'), action: ref('excluded.action') })),
      )
      .execute();
}

/** The queries on games, shared by SQLite and PostgreSQL. A write resolves only once it is on disk. */
export class GameQueries {
  private readonly games = new DataLoader((codes: readonly string[]) => this.readGames(codes), BATCHING);
  private readonly moves = new DataLoader(
    (ranges: readonly MoveRange[]) => this.readRanges(ranges),
    BATCHING,
  );
  private readonly writes = new DataLoader(
    (writes: readonly GameWrite[]) => this.updateAll(writes),
    BATCHING,
  );

  constructor(private readonly connection: StoreConnection) {}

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

  private async updateAll(writes: readonly GameWrite[]): Promise<boolean[]> {
    // If a batch has several writes to one game, only the first is tried. Sorting by code makes deadlocks rare.
    const tried = [...new Map(writes.toReversed().map((write) => [write.game.code, write])).values()].sort(
      (one, other) => (one.game.code < other.game.code ? -1 : 1),
    );
    const written = await this.connection.transaction(async (db) => {
      const codes = await compareAndSet(
        db,
        tried.map(({ game }) => game),
      );
      const updated = tried.filter(({ game }) => codes.has(game.code));
      await writeDetails(db, updated);
      return updated;
    });
    return writes.map((write) => written.includes(write));
  }
}
