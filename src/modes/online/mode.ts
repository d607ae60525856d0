import { presetOf } from '../../engine/match/presets.ts';
import { defineWords } from '../../i18n/language.ts';
import type { ButtonSpec, Host, Mode } from '../../shell/mode.ts';
import { hideAFleet } from '../hide/mode.ts';
import en from './menu-words/en.ts';

/** The few words that are needed before online play has loaded, or where it cannot. */
export const onlineText = defineWords(en, {
  es: () => import('./menu-words/es.ts'),
  ro: () => import('./menu-words/ro.ts'),
});

/** What needs no server. */
export const challengeInstead = (host: Host): ButtonSpec => ({
  label: onlineText.value.challenge,
  act: () => hideAFleet(host),
});

/** A duel with a friend elsewhere. A server holds it while it lasts, so it is a `Game` here only once it is over. */
export const online: Mode = {
  id: 'online',
  name: () => onlineText.value.name,

  entrance: (host) => ({
    place: 'friends',
    label: onlineText.value.play,
    about: onlineText.value.about,
    act: () => host.playOnline({ rules: host.settings.value.rules }),
  }),

  address: { name: 'online', open: (host, { rules }) => host.playOnline({ rules }) },

  // From Records. At its table, Rematch asks the same friend.
  rematch: (host, { match }) => host.playOnline({ rules: presetOf(match.rules) ?? 'house' }),
  rematchLabel: () => onlineText.value.play,
};
