import { LED_RULES, ledRules } from '../../engine/led/led-board.ts';
import { fleetFor } from '../../engine/match/seeds.ts';
import type { Game } from '../../storage/games/game.ts';
import { type Identity, newHunt } from '../../storage/games/new-game.ts';

export function newLedGame({ id, seed }: Pick<Identity, 'id' | 'seed'>, limit: number): Game {
  return newHunt({ id, mode: 'led' }, ledRules(limit), fleetFor(seed, LED_RULES));
}
