// Version 4 of the database adds rooms.
import { type Kysely, sql } from 'kysely';
import type { Backend } from './backend.ts';
import { createTables } from './create-tables.ts';

const TABLES = {
  miniflota_rooms: [
    ['code'],
    {
      code: 'text',
      created_at: 'double precision',
      version: 'integer',
      revision: 'integer',
      active_on: 'integer',
      name: 'text',
      member_count: 'integer',
      racing_until: 'double precision',
      has_tournament: 'integer',
      state: 'text',
    },
  ],
  miniflota_members: [
    ['code', 'id'],
    { code: 'text', id: 'integer', player_id: 'text', given_name: 'text?', joined_at: 'double precision' },
  ],
  miniflota_hunts: [
    ['code', 'race', 'round', 'racer_id'],
    {
      code: 'text',
      race: 'integer',
      round: 'integer',
      racer_id: 'integer',
      revision: 'integer',
      turns: 'text',
    },
  ],
  miniflota_presence: [
    ['code', 'process'],
    { code: 'text', process: 'text', members: 'text', renewed_at: 'double precision' },
  ],
  miniflota_dailies: [
    ['player_id', 'day'],
    {
      player_id: 'text',
      day: 'integer',
      shots: 'integer',
      par: 'integer',
      is_hinted: 'integer',
      is_late: 'integer',
      actions: 'text',
    },
  ],
} as const;

const INDEXES = [
  'miniflota_members_player on miniflota_members (player_id)',
  'miniflota_rooms_tournament on miniflota_rooms (has_tournament) where has_tournament = 1',
  'miniflota_games_room on miniflota_games (room) where room is not null and is_over = 0',
  'miniflota_dailies_day on miniflota_dailies (day)',
];

export async function addRooms(db: Kysely<unknown>, kind: Backend['kind']): Promise<void> {
  await createTables(db, kind, TABLES);
  await db.schema.alterTable('miniflota_games').addColumn('room', 'text').execute();
  for (const index of INDEXES) await sql.raw(`create index ${index}`).execute(db);
}
