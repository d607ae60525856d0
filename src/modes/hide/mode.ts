import { dequal } from 'dequal/lite';
import { isLedRules } from '../../engine/led/led-board.ts';
import { PRESETS, rulesNamed } from '../../engine/match/presets.ts';
import type { Rules } from '../../engine/sea/rules.ts';
import { shipAt } from '../../engine/sea/ships.ts';
import { defineWords } from '../../i18n/language.ts';
import type { Host, Mode } from '../../shell/mode.ts';
import { sendLink } from '../../shell/sharing/share-game.ts';
import { type Game, PERSON } from '../../storage/games/game.ts';
import {
  type Identity,
  identityFor,
  newBattle,
  withDraftOf,
  withoutTurnLimit,
} from '../../storage/games/new-game.ts';
import en from './en.ts';

const text = defineWords(en, { es: () => import('./es.ts'), ro: () => import('./ro.ts') });

const newHiding = (identity: Identity, rules: Rules): Game => newBattle('hide', identity, rules, PERSON);

export function hideAFleet(host: Host): void {
  host.startPlacing(newHiding(identityFor(host.freshId), PRESETS.sonar));
}

/** Answers a friend under the rules of the hunt just played. Nobody places a fleet on the LED board. */
export function hideAFleetAfter(host: Host, { match: { rules, waters } }: Game): void {
  const next = isLedRules(rules) ? PRESETS.sonar : withoutTurnLimit(rules);
  // A shared fleet stays on its board. Once the friend has hunted it, it is no loss.
  const isWorthAsking = ({ notes }: Game): boolean =>
    !dequal(
      notes.draft?.map((berth) => berth && shipAt(rules.size, berth)),
      waters[1]?.fleet,
    );
  host.start(newHiding(identityFor(host.freshId), next), { isWorthAsking });
}

/** A fleet is placed, and sent in a link for a friend to hunt. */
export const hide: Mode = {
  id: 'hide',
  name: () => text.value.name,

  entrance: (host) => ({
    place: 'friends',
    label: text.value.name,
    about: text.value.about,
    act: () => hideAFleet(host),
  }),

  changeTerms(host, game, { rules, houseRules = host.settings.value.houseRules }) {
    if (rules)
      host.revise(withDraftOf(game, newHiding(game, rulesNamed(rules, { houseRules }))), () =>
        host.remember({ houseRules }),
      );
  },

  fleetUse: {
    label: () => text.value.send,
    advice: () => text.value.advice,
    use: (host, { match: { rules } }, fleet) =>
      sendLink(host, text.value.dare, { rules, fleet, par: 0, attacks: [], isAssisted: false }),
  },
};
