import { isLedRules } from '../../engine/led/led-board.ts';
import { defineWords } from '../../i18n/language.ts';
import { formatTurns, words } from '../../i18n/words.ts';
import type { ButtonSpec, Host, Mode } from '../../shell/mode.ts';
import { contestResultOf } from '../../shell/sharing/share-game.ts';
import type { Game } from '../../storage/games/game.ts';
import { lacksSendersPar } from '../../storage/links/challenge-id.ts';
import { duelLabel, startClassicAfter } from '../classic/mode.ts';
import { hideAFleetAfter } from '../hide/mode.ts';
import en from './words/en.ts';

const text = defineWords(en, { es: () => import('./words/es.ts'), ro: () => import('./words/ro.ts') });

const challengeBack = (host: Host, game: Game): ButtonSpec => ({
  label: text.value.back,
  act: () => hideAFleetAfter(host, game),
});

const hiderOf = ({ names }: Game): string => names?.[1] || text.value.friend;

/** Who or what has set the par. */
function parSourceOf(game: Game): 'sender' | 'admiral' | 'limit' {
  if (!lacksSendersPar(game)) return 'sender';
  return isLedRules(game.match.rules) ? 'limit' : 'admiral';
}

/** What any mode says of a game that came in a friend's link, which is one with a par. */
export const FROM_A_FRIEND = {
  briefing: (game) =>
    game.par
      ? {
          title: text.value.from(hiderOf(game)),
          goal: text.value.goals[parSourceOf(game)](formatTurns(game.match.rules, game.par)),
          pastPar: text.value.pastPar,
        }
      : undefined,
  isContest: true,
  verdict(game) {
    if (!game.par) return undefined;
    const source = parSourceOf(game);
    const result = contestResultOf(game);
    if (source === 'admiral' && result === 'victory') return text.value.beatAdmiral;
    if (source !== 'sender') return text.value.parSources[source];
    return result === 'defeat' ? words.value.film.wins(hiderOf(game)) : undefined;
  },
  mainShare: (game) => (game.par ? { label: text.value.sendBack, isSigned: true } : undefined),
} satisfies Partial<Mode>;

/** A friend's fleet, hunted from a link. */
export const challenge: Mode = {
  id: 'challenge',
  name: () => text.value.name,
  ...FROM_A_FRIEND,
  rematch: startClassicAfter,
  rematchLabel: duelLabel,
  invitations: (host, game) => [challengeBack(host, game)],
};

/** A friend's hunt of the player's fleet, sent back to be looked at. It is kept, but counts for nobody. */
export const reply: Mode = {
  id: 'reply',
  name: () => text.value.reply,
  playerName: () => text.value.friend,
  isUnranked: true,
  figures: () => [],
  isFilmed: true,
  invitations: (host, game) => [challengeBack(host, game)],
};
