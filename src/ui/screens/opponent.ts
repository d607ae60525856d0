import type { OpenGame } from '../../app/open-game.ts';
import { portraitOf } from '../../game/opponent/portrait.tsx';
import { words } from '../../i18n/words.ts';

export interface Opponent {
  readonly name: string;
  readonly portrait: string;
  readonly says: Readonly<Record<'beaten' | 'triumphant', string>>;
}

/** The computer that a game is played against: the mode's own captain, or else the level's. */
export function opponentIn(game: OpenGame): Opponent | undefined {
  const { level } = game;
  return game.rival() ?? (level && { ...words.value.levels[level], portrait: portraitOf(level) });
}
