// The statements that store changes to games.
import { CompiledQuery, type Kysely, type RawBuilder, sql } from 'kysely';
import { PREPARE } from './backend.ts';
import { rowSelector } from './batching.ts';
import type { StoreConnection } from './connection.ts';
import type { GameWrite } from './row-mapping.ts';
import type { GameRow, MoveRow, Schema } from './schema.ts';

type Coded = Pick<GameRow, 'code'>;

/** The columns that a shot can alter. */
const NARROW_COLUMNS = {
  version: 'integer',
  waits_for: 'integer',
  move_count: 'integer',
  host_moved_at: 'double precision',
  guest_moved_at: 'double precision',
  seen_by: 'integer',
  nudged_by: 'integer',
  deadline: 'double precision',
} as const;

/** The columns that any change can alter. */
const ALL_COLUMNS = {
  ...NARROW_COLUMNS,
  active_on: 'integer',
  is_joined: 'integer',
  is_over: 'integer',
  round: 'integer',
  host_wins: 'integer',
  guest_wins: 'integer',
  wants_rematch: 'integer',
  rematch_rules: 'text',
  declined_by: 'integer',
  called_off_by: 'integer',
} as const;

const KEY_COLUMNS = { code: 'text', created_at: 'double precision' } as const;
const IS_NEXT_VERSION = `miniflota_games.code = changed.code and miniflota_games.created_at = changed.created_at
  and miniflota_games.version = changed.version - 1`;

const assignmentsOf = (columns: object): string[] =>
  Object.keys(columns).map((name) => `${name} = changed.${name}`);

/** Returns a function that makes an update of each game whose stored version is the one before its write's. */
function compareAndSet(
  columns: typeof NARROW_COLUMNS,
  ...otherAssignments: string[]
): (writes: readonly GameWrite[]) => RawBuilder<Coded> {
  const select = rowSelector<GameRow>({ ...KEY_COLUMNS, ...columns });
  const assignments = sql.raw([...assignmentsOf(columns), ...otherAssignments].join());
  return (writes) => sql`
    update miniflota_games set ${assignments}
    from (${select(writes.map(({ game }) => game))}) as changed
    where ${sql.raw(IS_NEXT_VERSION)}
    returning miniflota_games.code`;
}

// SQLite rewrites the index entries of every column that is assigned, even if its value stays the same.
const updateNarrow = compareAndSet(NARROW_COLUMNS);
const updateWide = compareAndSet(
  ALL_COLUMNS,
  'challenge_pair = case when changed.is_joined + changed.is_over = 0 then challenge_pair end',
);

const selectMoves = rowSelector<MoveRow>({
  code: 'text',
  round: 'integer',
  number: 'integer',
  side: 'integer',
  action: 'text',
});

const INSERT_MOVES = 'insert into miniflota_moves (code, round, number, side, action)';
/** A stray row past a game's last move would otherwise fail the moves of every game in the batch. */
const OVERWRITE_STRAY_MOVE =
  'on conflict (code, round, number) do update set side = excluded.side, action = excluded.action';

export async function writeDetails(db: Kysely<Schema>, writes: readonly GameWrite[]): Promise<void> {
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
  // SQLite needs the `where`, to tell `on conflict` from the `on` of a join.
  if (moves.length > 0)
    await sql`${sql.raw(INSERT_MOVES)} ${selectMoves(moves)} where true ${sql.raw(OVERWRITE_STRAY_MOVE)}`.execute(
      db,
    );
}

function withCodeIn(writes: readonly GameWrite[], rows: readonly Coded[]): readonly GameWrite[] {
  if (rows.length === writes.length) return writes;
  const codes = new Set(rows.map(({ code }) => code));
  return writes.filter(({ game }) => codes.has(game.code));
}

async function writeInSteps(db: Kysely<Schema>, writes: readonly GameWrite[]): Promise<readonly GameWrite[]> {
  const update = writes.every(({ isNarrow }) => isNarrow) ? updateNarrow : updateWide;
  const written = withCodeIn(writes, (await update(writes).execute(db)).rows);
  await writeDetails(db, written);
  return written;
}

const SHOT_COLUMNS = { ...KEY_COLUMNS, ...NARROW_COLUMNS } as const;
const SHOT_COLUMN_NAMES = Object.keys(SHOT_COLUMNS) as (keyof typeof SHOT_COLUMNS)[];
const SHOT_ARRAYS = [...Object.values(SHOT_COLUMNS), 'integer', 'text'].map(
  (type, index) => `$${index + 1}::${type}[]`,
);

/**
 * Only PostgreSQL can write two tables in one statement. That takes one round trip, where a transaction takes four.
 * The rows come as an array for each column. PostgreSQL guesses that JSON has 100 rows, and then scans the table.
 */
const WRITE_SHOTS = `${PREPARE}
  with updated as (
    update miniflota_games set ${assignmentsOf(NARROW_COLUMNS)}
    from unnest(${SHOT_ARRAYS}) as changed (${SHOT_COLUMN_NAMES}, side, action)
    where ${IS_NEXT_VERSION}
    returning changed.code, round, changed.move_count - 1, changed.side, changed.action)
  ${INSERT_MOVES} select * from updated ${OVERWRITE_STRAY_MOVE}
  returning code`;

async function writeShotsAtOnce(
  db: Kysely<Schema>,
  writes: readonly GameWrite[],
): Promise<readonly GameWrite[]> {
  const arrays = [
    ...SHOT_COLUMN_NAMES.map((name) => writes.map(({ game }) => game[name])),
    ...(['side', 'action'] as const).map((name) => writes.map(({ moves }) => moves[0]?.[name])),
  ];
  return withCodeIn(writes, (await db.executeQuery<Coded>(CompiledQuery.raw(WRITE_SHOTS, arrays))).rows);
}

/** Stores a batch of changes together. Returns for each whether it was stored. */
export async function writeBatch(
  connection: StoreConnection,
  writes: readonly GameWrite[],
): Promise<boolean[]> {
  // If a batch has several writes to one game, only the first is tried. Sorting by code makes deadlocks rare.
  const tried = writes
    .toSorted(({ game: one }, { game: other }) =>
      one.code < other.code ? -1 : Number(one.code > other.code),
    )
    .filter((write, index, sorted) => write.game.code !== sorted[index - 1]?.game.code);
  const written = new Set(
    connection.kind === 'postgres' && tried.every(({ isNarrow }) => isNarrow)
      ? await connection.write((db) => writeShotsAtOnce(db, tried))
      : await connection.transaction((db) => writeInSteps(db, tried)),
  );
  return writes.map((write) => written.has(write));
}
