// The storage key of each document. Version 1 overwrites whatever is under its own keys, so these avoid them.
import type { Format } from './formats/envelope.ts';
import { GAME_FORMAT } from './formats/game-format.ts';
import { PLAYER_FORMAT, type PlayerDocument } from './formats/player-format.ts';
import { RECORDS_FORMAT } from './formats/records-format.ts';
import { SEAT_FORMAT, type SeatDocument } from './formats/seat-format.ts';
import { SETTINGS_FORMAT, type Settings } from './formats/settings-format.ts';
import type { GameDocument } from './games/game.ts';
import type { Records } from './results/stored-results.ts';

export interface DocumentRef<Value> {
  readonly key: string;
  readonly format: Format<Value>;
}

/** The settings format is still at version 1, so every release shares this key. */
export const SETTINGS: DocumentRef<Settings> = { key: 'settings', format: SETTINGS_FORMAT };
export const RECORDS: DocumentRef<Records> = { key: 'ledger', format: RECORDS_FORMAT };
export const PLAYER: DocumentRef<PlayerDocument> = { key: 'player', format: PLAYER_FORMAT };
export const GAME_PREFIX = 'game:';
export const SEAT_PREFIX = 'seat:';

export function gameRef(id: string): DocumentRef<GameDocument> {
  return { key: GAME_PREFIX + id, format: GAME_FORMAT };
}

export function seatRef(code: string): DocumentRef<SeatDocument> {
  return { key: SEAT_PREFIX + code, format: SEAT_FORMAT };
}
