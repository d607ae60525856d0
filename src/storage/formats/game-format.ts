import * as v from 'valibot';
import { accept } from '../../engine/result.ts';
import type { GameDocument } from '../games/game.ts';
import { check, type Format } from './envelope.ts';
import { CalendarDate } from './fields.ts';
import { readGame, StoredGame, writeGame } from './stored-game.ts';
import { V1_GAME_FORMAT } from './v1/game.ts';

const Fields = v.object({
  game: StoredGame,
  startedAt: v.number(),
  playedAt: v.number(),
  isSaved: v.boolean(),
  finishedOn: v.nullable(CalendarDate),
});

export const GAME_FORMAT: Format<GameDocument> = {
  name: V1_GAME_FORMAT.name,
  version: 4,
  write: (kept) => ({ ...kept, game: writeGame(kept.game) }),
  read: (fields, reading) => {
    if (reading.version === 1) return V1_GAME_FORMAT.read(fields, reading);
    const checked = check(Fields, fields);
    if (!checked.ok) return checked;
    const game = readGame(checked.value.game);
    return game.ok ? accept({ ...checked.value, game: game.value }) : game;
  },
};
