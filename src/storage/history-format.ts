import * as v from 'valibot';
import type { GameRecord } from '../engine/game.ts';
import { accept } from '../engine/result.ts';
import { check, type Format } from './envelope.ts';
import { readGame, writeGame } from './game-format.ts';
import { StoredGame } from './game-schema.ts';

export const HISTORY_FORMAT: Format<readonly GameRecord[]> = {
  name: 'miniflota-records',
  version: 1,
  write: (games) => ({ games: games.map(writeGame) }),
  read: (fields) => {
    const checked = check(v.object({ games: v.array(StoredGame) }), fields);
    if (!checked.ok) return checked;
    const games = checked.value.games.map(readGame);
    return games.find((game) => !game.ok) ?? accept(games.flatMap((game) => (game.ok ? [game.value] : [])));
  },
};
