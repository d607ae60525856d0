import { isLedRules } from '../../engine/led/led-board.ts';
import { expectOk } from '../../engine/result.ts';
import type { Host } from '../../shell/mode.ts';
import { newHunt } from '../../storage/games/new-game.ts';
import type { Challenge } from '../../storage/links/challenge-bytes.ts';
import { idOfLink } from '../../storage/links/challenge-id.ts';
import { huntIn, writeLink } from '../../storage/links/challenge-link.ts';
import { signed } from '../../storage/links/sender-name.ts';
import { led } from '../led/mode.ts';
import { challenge, reply } from './mode.ts';

export function openChallenge(host: Host, sent: Challenge, sender: string): void {
  const { rules, fleet, attacks } = sent;
  const id = idOfLink(sent);
  const knownPar = sent.par || (isLedRules(rules) ? rules.turnLimit : undefined);
  if (attacks.length > 0) {
    const game = newHunt({ id, mode: reply.id, par: knownPar, names: [sender] }, rules, fleet);
    host.receive({ ...game, match: expectOk(huntIn(sent)) }, signed(writeLink(sent), sender));
    return;
  }
  host.startPuzzle(id, async () => {
    const par = knownPar ?? (await host.analyse('parOf', rules, fleet, id));
    return newHunt(
      { id, mode: (isLedRules(rules) ? led : challenge).id, par, names: ['', sender] },
      rules,
      fleet,
    );
  });
}
