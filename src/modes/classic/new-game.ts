import type { Rules } from '../../engine/board/rules.ts';
import type { Level } from '../../engine/bots/levels.ts';
import { fleetFor } from '../../engine/match/seeds.ts';
import type { Game } from '../../storage/games/game.ts';
import { type Identity, newBattle, withHiddenFleet } from '../../storage/games/new-game.ts';

/** The computer places first, so the seed alone fixes its fleet. */
export function newClassicGame(identity: Identity, rules: Rules, level: Level): Game {
  const { seed } = identity;
  return withHiddenFleet(
    newBattle('duel', identity, rules, { kind: 'computer', level, seed }),
    fleetFor(seed, rules),
  );
}
