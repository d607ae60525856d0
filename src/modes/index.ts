import { required } from '../engine/result.ts';
import type { Mode } from '../shell/mode.ts';
import type { Game } from '../storage/games/game.ts';
import { campaign } from './campaign/mode.ts';
import { challenge, reply } from './challenge/mode.ts';
import { duel } from './classic/mode.ts';
import { archive, daily, practice } from './daily/mode.ts';
import { hide } from './hide/mode.ts';
import { led } from './led/mode.ts';
import { online } from './online/mode.ts';
import { pair } from './two-players/mode.ts';

export { openChallenge } from './challenge/start.ts';

/** In the order of the menu. */
export const MODES: readonly Mode[] = [
  duel,
  led,
  online,
  pair,
  hide,
  challenge,
  reply,
  campaign,
  daily,
  archive,
  practice,
];

/** A later release may have stored a game of a mode that this one lacks. */
export function findMode(id: string): Mode | undefined {
  return MODES.find((mode) => mode.id === id);
}

export function isPlayable({ mode: id, match }: Game): boolean {
  const mode = findMode(id);
  return mode !== undefined && (mode.allows?.(match.rules) ?? true);
}

export function modeOf(game: Game): Mode {
  return required(findMode(game.mode), `mode ${game.mode}`);
}
