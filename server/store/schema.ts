import type { Side } from '../../src/engine/match/match.ts';

/** The database may be shared with other applications, so every table's name starts with `miniflota_`. */
export interface Schema {
  miniflota_players: PlayerRow;
  miniflota_blocks: { player_id: string; blocked_id: string };
  miniflota_games: GameRow;
  miniflota_seats: SeatRow;
  miniflota_rounds: RoundRow;
  miniflota_moves: MoveRow;
  miniflota_rooms: RoomRow;
  miniflota_members: MemberRow;
  miniflota_hunts: HuntRow;
  miniflota_presence: PresenceRow;
  miniflota_dailies: DailyRow;
  miniflota_subscriptions: SubscriptionRow;
  /** Its one row is made once, because new keys would void every subscription. */
  miniflota_push_keys: { public_key: string; private_key: string };
  miniflota_uptime: UptimeRow;
  miniflota_migrations: { name: string };
}

export interface PlayerRow {
  id: string;
  key_hash: string;
  name: string;
  avatar: string;
  created_on: number;
}

/** An online game's progress. Flags are 1 or 0, because SQLite has no booleans. `OnlineGame` explains the fields. */
export interface GameRow {
  code: string;
  created_at: number;
  version: number;
  /** The two players' ids while a challenge is open. It is unique, so they cannot have two. */
  challenge_pair: string | null;
  /** The day of the last change, by `dayAt`. A finer time would move its index entry with every shot. */
  active_on: number;
  is_joined: number;
  is_timed: number;
  /** The round has ended, or the game is called off. */
  is_over: number;
  /** A bit for each side that has something to do: 1 for the host, and 2 for the guest. */
  waits_for: number;
  round: number;
  move_count: number;
  host_wins: number;
  guest_wins: number;
  host_moved_at: number | null;
  guest_moved_at: number | null;
  wants_rematch: Side | null;
  rematch_rules: string | null;
  declined_by: Side | null;
  called_off_by: Side | null;
  seen_by: Side | null;
  nudged_by: Side | null;
  deadline: number | null;
  language: string | null;
  site_path: string | null;
  room: string | null;
}

/** A seat has a player, or a secret and a name of its own, or both. With neither, its player has left the server. */
export interface SeatRow {
  code: string;
  side: Side;
  player_id: string | null;
  secret_hash: string | null;
  name: string;
}

export interface RoundRow {
  code: string;
  round: number;
  /** JSON. */
  rules: string;
  first: Side;
  ended_at: number | null;
}

export interface MoveRow {
  code: string;
  round: number;
  /** From 0, within the round. */
  number: number;
  side: Side;
  /** JSON. */
  action: string;
}

/** `Room` explains the fields. The columns between `active_on` and `state` are copies, for queries. */
export interface RoomRow {
  code: string;
  created_at: number;
  version: number;
  revision: number;
  active_on: number;
  name: string;
  member_count: number;
  /** A race counts as going on until this time, which each of its steps moves on. */
  racing_until: number;
  has_tournament: number;
  /** A `RoomState`, as JSON. */
  state: string;
}

export interface MemberRow {
  code: string;
  id: number;
  player_id: string;
  given_name: string | null;
  joined_at: number;
}

/** Only a room's latest race has rows. */
export interface HuntRow {
  code: string;
  race: number;
  round: number;
  racer_id: number;
  /** The room's revision when this row was last written. */
  revision: number;
  /** JSON. */
  turns: string;
}

/** The members who are in a room through one process. */
export interface PresenceRow {
  code: string;
  process: string;
  /** JSON. */
  members: string;
  /** In uptime. */
  renewed_at: number;
}

export interface DailyRow {
  player_id: string;
  /** The puzzle's date, by `dayAt`. */
  day: number;
  shots: number;
  par: number;
  is_hinted: number;
  is_late: number;
  /** JSON. */
  actions: string;
}

/** Where and how to send a push message to one browser. */
export interface SubscriptionRow {
  endpoint: string;
  player_id: string;
  p256dh: string;
  auth: string;
  language: string;
  /** The origin of the page that subscribed, if it is an https one. */
  site: string | null;
  renewed_at: number;
}

/** The only row of its table. Times are in milliseconds. */
export interface UptimeRow {
  /** The latest heartbeat of any process. Null before the first. */
  beat_at: number | null;
  /** The sum of all outages. */
  downtime: number;
  /** When the latest outage ended. */
  resumed_at: number;
}
