import DataLoader from 'dataloader';
import { type Kysely, sql } from 'kysely';
import { BATCHING, rowSelector } from './batching.ts';
import type { StoreConnection } from './connection.ts';
import type { GameWrite, JoinedRow } from './row-mapping.ts';
import type { GameRow, MoveRow, Schema } from './schema.ts';

/** A commit costs far more than a row, so writes come in larger batches than reads. */
const MAX_WRITES_A_COMMIT = 256;

/** The moves of one round, numbered from `from` up to but not including `to`. */
export interface MoveRange {
  readonly code: string;
  readonly round: number;
  readonly from: number;
  readonly to: number;
}

/** The columns that a change can alter. */
const CHANGING_COLUMNS = {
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
} as const;
const ASSIGNMENTS = sql.raw(
  Object.keys(CHANGING_COLUMNS)
    .map((name) => `${name} = changed.${name}`)
    .join(', '),
);
const selectGames = rowSelector<GameRow>({
  code: 'text',
  created_at: 'double precision',
  ...CHANGING_COLUMNS,
});
const selectMoves = rowSelector<MoveRow>({
  code: 'text',
  round: 'integer',
  number: 'integer',
  side: 'integer',
  action: 'text',
});

/** Updates each game whose stored version is the one before the row's, and returns their codes. */
async function compareAndSet(db: Kysely<Schema>, rows: readonly GameRow[]): Promise<Set<string>> {
  const updated = await sql<Pick<GameRow, 'code'>>`
    update miniflota_games set ${ASSIGNMENTS},
      challenge_pair = case when changed.is_joined + changed.is_over = 0 then challenge_pair end
    from (${selectGames(rows)}) as changed
    where miniflota_games.code = changed.code
      and miniflota_games.created_at = changed.created_at
      and miniflota_games.version = changed.version - 1
    returning miniflota_games.code`.execute(db);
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
  // SQLite needs the `where`, to tell `on conflict` from the `on` of a join.
  if (moves.length > 0)
    await sql`
      insert into miniflota_moves (code, round, number, side, action) ${selectMoves(moves)} where true
      on conflict (code, round, number) do update set side = excluded.side, action = excluded.action`.execute(
      db,
    );
}

/** The queries on games, shared by SQLite and PostgreSQL. A write resolves only once it is on disk. */
export class GameQueries {
  private readonly games = new DataLoader((codes: readonly string[]) => this.readGames(codes), BATCHING);
  private readonly moves = new DataLoader(
    (ranges: readonly MoveRange[]) => this.readRanges(ranges),
    BATCHING,
  );
  private readonly writes = new DataLoader((writes: readonly GameWrite[]) => this.updateAll(writes), {
    ...BATCHING,
    maxBatchSize: MAX_WRITES_A_COMMIT,
  });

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
