import { phrasebook } from '../../i18n/language.ts';
import type { Game } from '../../profile/game.ts';
import { duelAfter, duelLabel } from '../duel/mode.ts';
import { hideAFleet } from '../hide/mode.ts';
import type { Briefing, Host, Mode, Offer } from '../mode.ts';
import en from './en.ts';

const text = phrasebook(en, { es: () => import('./es.ts'), ro: () => import('./ro.ts') });

const challengeBack = (host: Host): Offer => ({ label: text.value.back, act: () => hideAFleet(host) });

export function greeting({ names, par = 0 }: Game): Briefing {
  return { title: text.value.from(names?.[1] || text.value.somebody), goal: text.value.goal(par) };
}

export const sendBack = (): ReturnType<Required<Mode>['mainShare']> => ({
  label: text.value.sendBack,
  isSigned: true,
});

/** A friend's fleet, hunted from a link. */
export const challenge: Mode = {
  id: 'challenge',
  name: () => text.value.name,
  briefing: greeting,
  mainShare: sendBack,
  rematch: duelAfter,
  rematchLabel: duelLabel,
  invitations: (host) => [challengeBack(host)],
};

/** A friend's hunt of the player's fleet, sent back to be looked at. It is kept, but counts for nobody. */
export const reply: Mode = {
  id: 'reply',
  name: () => text.value.reply,
  playerName: () => text.value.friend,
  isUnranked: true,
  figures: () => [],
  isFilmed: true,
  invitations: (host) => [challengeBack(host)],
};
