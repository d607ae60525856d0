import { dequal } from 'dequal/lite';
import type { Rules } from '../../engine/board/rules.ts';
import { shipAt } from '../../engine/board/ships.ts';
import { isLedRules } from '../../engine/led/led-board.ts';
import { PRESETS } from '../../engine/match/presets.ts';
import { expectOk } from '../../engine/result.ts';
import { openGame } from '../../shell/games/open-game.tsx';
import { startGame, startPlacing, startPuzzle } from '../../shell/games/start-game.ts';
import type { App } from '../../shell/mode.ts';
import { type Game, PERSON } from '../../storage/games/game.ts';
import {
  type Identity,
  identityFor,
  newBattle,
  newHunt,
  withoutTurnLimit,
} from '../../storage/games/new-game.ts';
import type { Challenge } from '../../storage/links/challenge-bytes.ts';
import { idOfLink } from '../../storage/links/challenge-id.ts';
import { huntIn, writeLink } from '../../storage/links/challenge-link.ts';
import { withSenderName } from '../../storage/links/sender-name.ts';

export const newHiddenFleet = (identity: Identity, rules: Rules): Game =>
  newBattle('hide', identity, rules, PERSON);

export function hideAFleet(app: App): void {
  startPlacing(app, newHiddenFleet(identityFor(app.randomId), PRESETS.sonar));
}

/** Challenges a friend back, under the rules of the hunt just played. The LED board has no placement, so it gets Sonar. */
export function challengeBack(app: App, { match: { rules, boards } }: Game): void {
  const next = isLedRules(rules) ? PRESETS.sonar : withoutTurnLimit(rules);
  // A shared fleet stays on its board. Once the friend has hunted it, replacing it loses nothing.
  const isWorthAsking = ({ notes }: Game): boolean =>
    !dequal(
      notes.draft?.map((berth) => berth && shipAt(rules.size, berth)),
      boards[1]?.fleet,
    );
  startGame(app, newHiddenFleet(identityFor(app.randomId), next), { isWorthAsking });
}

/** Opens a link's challenge as a hunt, or as a replay if the link holds a friend's finished hunt. */
export function openChallenge(app: App, sent: Challenge, sender: string): void {
  const { rules, fleet, attacks } = sent;
  const id = idOfLink(sent);
  const knownPar = sent.par || (isLedRules(rules) ? rules.turnLimit : undefined);
  if (attacks.length > 0) {
    const blank = newHunt({ id, mode: 'reply', par: knownPar, names: [sender] }, rules, fleet);
    const game = { ...blank, match: expectOk(huntIn(sent)) };
    app.profile.games.begin(game);
    openGame(app, game, { link: withSenderName(writeLink(sent), sender) });
    return;
  }
  void startPuzzle(app, id, async () => {
    const par = knownPar ?? (await app.analyse('parOf', rules, fleet, id));
    return newHunt(
      { id, mode: isLedRules(rules) ? 'led' : 'challenge', par, names: ['', sender] },
      rules,
      fleet,
    );
  });
}
