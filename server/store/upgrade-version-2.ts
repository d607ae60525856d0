// Version 2 of the database kept each online game as one JSON document, with the moves of its latest round.
import { type Kysely, sql } from 'kysely';
import * as v from 'valibot';
import webPush from 'web-push';
import type { Backend } from './backend.ts';
import { createTables } from './create-tables.ts';
import { DAY_MS } from './days.ts';

/** The old table has this name during the migration. It remains only if it has rows that cannot be read. */
const OLD_GAMES = 'miniflota_unreadable_games';
const PAGE_SIZE = 200;
/** Few enough for the limit that either database sets on a statement's parameters. */
const ROWS_PER_INSERT = 1000;

/** The tables are not typed by `Schema`, because this migration must not change when a later one does. */
type Db = Kysely<Record<string, Record<string, unknown>>>;

export interface OldRow {
  code: string;
  version: number;
  active_on: number;
  is_joined: number;
  state: string;
}

const Side = v.picklist([0, 1]);
const OptionalSide = v.nullish(Side, null);
const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31 - 1));
const Text = v.pipe(v.string(), v.excludes('\0'));
const State = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    seats: v.pipe(v.array(v.object({ hash: Text, name: Text })), v.minLength(1), v.maxLength(2)),
    isTimed: v.boolean(),
    round: Count,
    wins: v.tuple([Count, Count]),
    wantsRematch: OptionalSide,
    declinedBy: OptionalSide,
    calledOffBy: OptionalSide,
    seenBy: OptionalSide,
    deadline: v.nullable(v.number()),
    rules: v.looseObject({}),
    first: Side,
    moves: v.array(v.tuple([Side, v.looseObject({})])),
  }),
);

const TABLES = {
  miniflota_players: [
    ['id'],
    { id: 'text', key_hash: 'text', name: 'text', avatar: 'text', created_on: 'integer' },
  ],
  miniflota_blocks: [['player_id', 'blocked_id'], { player_id: 'text', blocked_id: 'text' }],
  miniflota_games: [
    ['code'],
    {
      code: 'text',
      created_at: 'double precision',
      version: 'integer',
      challenge_pair: 'text?',
      active_on: 'integer',
      is_joined: 'integer',
      is_timed: 'integer',
      is_over: 'integer',
      waits_for: 'integer',
      round: 'integer',
      move_count: 'integer',
      host_wins: 'integer',
      guest_wins: 'integer',
      host_moved_at: 'double precision?',
      guest_moved_at: 'double precision?',
      wants_rematch: 'integer?',
      rematch_rules: 'text?',
      declined_by: 'integer?',
      called_off_by: 'integer?',
      seen_by: 'integer?',
      nudged_by: 'integer?',
      deadline: 'double precision?',
      language: 'text?',
      site_path: 'text?',
    },
  ],
  miniflota_seats: [
    ['code', 'side'],
    { code: 'text', side: 'integer', player_id: 'text?', secret_hash: 'text?', name: 'text' },
  ],
  miniflota_rounds: [
    ['code', 'round'],
    { code: 'text', round: 'integer', rules: 'text', first: 'integer', ended_at: 'double precision?' },
  ],
  miniflota_moves: [
    ['code', 'round', 'number'],
    { code: 'text', round: 'integer', number: 'integer', side: 'integer', action: 'text' },
  ],
  miniflota_subscriptions: [
    ['endpoint'],
    {
      endpoint: 'text',
      player_id: 'text',
      p256dh: 'text',
      auth: 'text',
      language: 'text',
      site: 'text?',
      renewed_at: 'double precision',
    },
  ],
  miniflota_push_keys: [['public_key'], { public_key: 'text', private_key: 'text' }],
} as const;

const INDEXES = [
  'unique index miniflota_players_key on miniflota_players (key_hash)',
  'index miniflota_blocks_blocked on miniflota_blocks (blocked_id)',
  'unique index miniflota_games_challenge on miniflota_games (challenge_pair) where challenge_pair is not null',
  'index miniflota_games_idle on miniflota_games (is_joined, active_on)',
  'index miniflota_seats_player on miniflota_seats (player_id)',
  'index miniflota_subscriptions_player on miniflota_subscriptions (player_id)',
];

function newRowsOf({ code, version, active_on, is_joined }: OldRow, state: v.InferOutput<typeof State>) {
  const { round, wins, moves } = state;
  // Each round that ends adds one win.
  const hasEnded = wins[0] + wins[1] === round;
  const game = {
    code,
    created_at: 0,
    version,
    active_on,
    is_joined,
    is_timed: Number(state.isTimed),
    is_over: Number(hasEnded || state.calledOffBy !== null),
    // Only a player's games are counted by this, and it is set as soon as a seat joins a player.
    waits_for: 0,
    round,
    move_count: moves.length,
    host_wins: wins[0],
    guest_wins: wins[1],
    wants_rematch: state.wantsRematch,
    declined_by: state.declinedBy,
    called_off_by: state.calledOffBy,
    seen_by: state.seenBy,
    deadline: state.deadline,
  };
  // Only the day is known. Noon is on that day in nearly every time zone.
  const ended_at = hasEnded ? Math.min(Date.now(), (active_on + 0.5) * DAY_MS) : null;
  return {
    miniflota_games: [game],
    miniflota_seats: state.seats.map(({ hash, name }, side) => ({ code, side, secret_hash: hash, name })),
    miniflota_rounds: [{ code, round, rules: JSON.stringify(state.rules), first: state.first, ended_at }],
    miniflota_moves: moves.map(([side, action], number) => ({
      code,
      round,
      number,
      side,
      action: JSON.stringify(action),
    })),
  };
}

/** Moves the readable rows of a page to the new tables. */
async function movePage(db: Db, page: readonly OldRow[]): Promise<void> {
  const games = page.flatMap((row) => {
    const state = v.safeParse(State, row.state);
    return state.success ? { code: row.code, rows: newRowsOf(row, state.output) } : [];
  });
  if (games.length === 0) return;
  for (const table of [
    'miniflota_games',
    'miniflota_seats',
    'miniflota_rounds',
    'miniflota_moves',
  ] as const) {
    const rows = games.flatMap<Record<string, unknown>>((game) => game.rows[table]);
    while (rows.length > 0) await db.insertInto(table).values(rows.splice(0, ROWS_PER_INSERT)).execute();
  }
  await db
    .deleteFrom(OLD_GAMES)
    .where(
      'code',
      'in',
      games.map(({ code }) => code),
    )
    .execute();
}

/** Runs in the migration's one transaction, so an interruption leaves version 2 as it was. */
export async function upgradeVersion2(db: Db, kind: Backend['kind']): Promise<void> {
  // Renaming locks the table, so a process of the old release cannot change a game that has been copied.
  await db.schema.alterTable('miniflota_tables').renameTo(OLD_GAMES).execute();
  await db.schema.dropIndex('miniflota_tables_idle').execute();
  await createTables(db, kind, TABLES);
  for (let after = ''; ; ) {
    const query = db
      .selectFrom(OLD_GAMES)
      .selectAll()
      .where('code', '>', after)
      .orderBy('code')
      .limit(PAGE_SIZE);
    const page = await query.$castTo<OldRow>().execute();
    const last = page.at(-1);
    if (!last) break;
    await movePage(db, page);
    after = last.code;
  }
  for (const index of INDEXES) await sql.raw(`create ${index}`).execute(db);
  const { publicKey, privateKey } = webPush.generateVAPIDKeys();
  await db
    .insertInto('miniflota_push_keys')
    .values({ public_key: publicKey, private_key: privateKey })
    .execute();

  // Version 2 tested the disk by writing a row with version 0, which a kill could leave behind.
  await db.deleteFrom(OLD_GAMES).where('version', '=', 0).execute();
  if (!(await db.selectFrom(OLD_GAMES).select('code').limit(1).executeTakeFirst()))
    await db.schema.dropTable(OLD_GAMES).execute();
}
