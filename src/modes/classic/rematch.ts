import type { Rules } from '../../engine/board/rules.ts';
import { berthOf, isLegalFleet } from '../../engine/board/ships.ts';
import type { Level } from '../../engine/bots/levels.ts';
import { startGame } from '../../shell/games/start-game.ts';
import type { App } from '../../shell/mode.ts';
import { computerOf, type Game } from '../../storage/games/game.ts';
import { identityFor, withoutTurnLimit } from '../../storage/games/new-game.ts';
import { newClassicGame } from './new-game.ts';

/** Starts a Classic game after a game of any mode. The player's last fleet is placed again, if it fits. */
export function startClassicAfter(
  app: App,
  last: Game,
  wanted: Rules = last.match.rules,
  level: Level = computerOf(last)?.level ?? app.settings.value.level,
): void {
  const rules = withoutTurnLimit(wanted);
  const game = newClassicGame(identityFor(app.randomId), rules, level);
  const fleet = last.match.boards[0]?.fleet;
  const draft = fleet && isLegalFleet(rules, fleet) && fleet.map((ship) => berthOf(rules.size, ship));
  startGame(app, draft ? { ...game, notes: { draft } } : game);
}
