// What is stored under which key. Version 1 overwrites whatever it finds under its own keys, so these differ.
import type { Format } from './formats/envelope.ts';
import { GAME_FORMAT } from './formats/game-format.ts';
import { RECORDS_FORMAT } from './formats/records-format.ts';
import { SEAT_FORMAT, type SeatDocument } from './formats/seat-format.ts';
import { SETTINGS_FORMAT, type Settings } from './formats/settings-format.ts';
import type { GameDocument } from './games/game.ts';
import type { Records } from './results/records.ts';

export interface Doc<Value> {
  readonly key: string;
  readonly format: Format<Value>;
}

/** Settings are still at version 1, so every release shares them. */
export const SETTINGS: Doc<Settings> = { key: 'settings', format: SETTINGS_FORMAT };
export const RECORDS: Doc<Records> = { key: 'ledger', format: RECORDS_FORMAT };
export const GAME_PREFIX = 'game:';

export function gameDoc(id: string): Doc<GameDocument> {
  return { key: GAME_PREFIX + id, format: GAME_FORMAT };
}

export const SEAT_PREFIX = 'seat:';

export function seatDoc(code: string): Doc<SeatDocument> {
  return { key: SEAT_PREFIX + code, format: SEAT_FORMAT };
}
