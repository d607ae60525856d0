import { phrasebook } from '../../i18n/language.ts';
import { duelAfter } from '../duel/mode.ts';
import { hideAFleet } from '../hide/mode.ts';
import type { Host, Mode, Offer } from '../mode.ts';
import en from './en.ts';

const text = phrasebook(en, { es: () => import('./es.ts'), ro: () => import('./ro.ts') });

const challengeBack = (host: Host): Offer => ({ label: text.value.back, act: () => hideAFleet(host) });

/** A friend's fleet, hunted from a link. */
export const challenge: Mode = {
  id: 'challenge',
  name: () => text.value.name,
  rematch: duelAfter,
  invitations: (host) => [challengeBack(host)],
};

/** A friend's hunt of the player's fleet, sent back to be looked at. It is kept, but counts for nobody. */
export const reply: Mode = {
  id: 'reply',
  name: () => text.value.reply,
  playerName: () => text.value.friend,
  isUnranked: true,
  figures: () => [],
  afterReview: challengeBack,
};
