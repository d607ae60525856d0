import { isLedRules } from '../../engine/led/led-board.ts';
import { expectOk } from '../../engine/result.ts';
import { huntIn, writeLink } from '../../profile/formats/link.ts';
import type { Challenge } from '../../profile/formats/link-body.ts';
import { signed } from '../../profile/formats/signature.ts';
import { led } from '../led/mode.ts';
import type { Host } from '../mode.ts';
import { newHunt } from '../new-game.ts';
import { idOfLink } from './link-id.ts';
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
