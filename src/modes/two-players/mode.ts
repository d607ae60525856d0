import { rulesNamed } from '../../engine/match/presets.ts';
import type { Rules } from '../../engine/sea/rules.ts';
import { defineWords } from '../../i18n/language.ts';
import { words } from '../../i18n/words.ts';
import type { Mode } from '../../shell/mode.ts';
import { type Game, PERSON } from '../../storage/games/game.ts';
import { type Identity, identityFor, newBattle, withDraftOf } from '../../storage/games/new-game.ts';
import en from './words/en.ts';

const text = defineWords(en, { es: () => import('./words/es.ts'), ro: () => import('./words/ro.ts') });

const newPair = (identity: Identity, rules: Rules): Game => newBattle('pair', identity, rules, PERSON);

/** Two people who pass one device between them. */
export const pair: Mode = {
  id: 'pair',
  name: () => text.value.name,

  entrance: (host) => ({
    place: 'friends',
    label: text.value.name,
    about: text.value.about,
    act: () =>
      host.startPlacing(
        newPair(identityFor(host.freshId), rulesNamed(host.settings.value.rules, host.settings.value)),
      ),
  }),

  changeTerms(host, game, { rules, houseRules = host.settings.value.houseRules }) {
    if (rules)
      host.revise(withDraftOf(game, newPair(game, rulesNamed(rules, { houseRules }))), () =>
        host.remember({ rules, houseRules }),
      );
  },

  names: ({ settings }) => settings.value.playerNames,
  beforeBattle: ({ settings }, game) => ({ names: settings.peek().playerNames, ...game }),
  playerName: (side) => text.value.player(side + 1),
  // Either of them may own the device, so their games are only counted.
  isUnranked: true,
  figures: ({ played }) => [[words.value.records.played, String(played)]],
  rematch: (host, { match }) => host.start(newPair(identityFor(host.freshId), match.rules)),
};
