import type { Rules } from '../../engine/board/rules.ts';
import { isLedRules } from '../../engine/led/led-board.ts';
import type { Side } from '../../engine/match/match.ts';
import { type Game, hasProgress, isPuzzle, isSameDevice } from '../../storage/games/game.ts';
import type { Standing } from '../../storage/results/standings.ts';

/** A kind of stored game. Lists and Records ask it about a game, and never compare its id. */
export interface GameType {
  /** Letters, digits and hyphens. It is stored with each game and result, so it never changes. */
  readonly id: string;
  name(): string;
  /** Whether it can be played under these rules. By default it can, unless they are the LED board's. */
  allows?(rules: Rules): boolean;
  /** Both of its sides are people at this device. */
  readonly isSameDevice?: boolean;
  /** Save puts its battle in the one saved slot. */
  readonly usesSlot?: boolean;
  /** The menu does not offer to resume it. */
  readonly isUnlisted?: boolean;
  /** Whether a new game of this type replaces an unfinished one. By default only games without a par replace each other. */
  replaces?(unfinished: Game): boolean;
  /** A short label that follows a game's name in lists, such as its date. Without one, a list shows the game's par. */
  tag?(id: string): string;
  /** For games in which "You" and "Enemy" would not be clear. */
  playerName?(side: Side): string;
  /** Records names the opponent in each of its games. */
  readonly namesOpponent?: boolean;
  /** Its results may not be the device owner's, so they set no best and show no stars. */
  readonly isUnranked?: boolean;
  /** A game that has a par is won only by beating it. */
  readonly isContest?: boolean;
  /** Its figures in Records, each with its name. With none, it has no section there. */
  figures?(standing: Standing): [name: string, figure: string][];
}

export type Modes = readonly { readonly gameTypes?: readonly GameType[] }[];

/** There may be none, because a later release can store a type of game that this one lacks. */
export function findGameType(modes: Modes, id: string): GameType | undefined {
  return modes.flatMap(({ gameTypes = [] }) => gameTypes).find((type) => type.id === id);
}

/** An edited file can pair a type with rules or players that its mode has no screens for. */
export function isPlayable(modes: Modes, game: Game): boolean {
  const type = findGameType(modes, game.mode);
  if (!type || Boolean(type.isSameDevice) !== isSameDevice(game)) return false;
  return type.allows?.(game.match.rules) ?? !isLedRules(game.match.rules);
}

export function isResumable(modes: Modes, game: Game): boolean {
  const isBegun = hasProgress(game) || isPuzzle(game) || game.notes.row !== undefined;
  return isBegun && isPlayable(modes, game) && !findGameType(modes, game.mode)?.isUnlisted;
}
